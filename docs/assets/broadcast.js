// The home page's broadcast. It shows the problem's definition and no approach, so it needs no Python.
// The browser tests hold `broadcastFrames` against the oracle.
function broadcastFrames(scores, percent, say = () => "") {
  const caption = say("start");
  const frames = [{ arrived: 0, batch: 1, cutoffs: [], order: [], caption }];
  for (let p = 1; p <= scores.length; p++) {
    const order = [...Array(p).keys()].sort((a, b) => scores[b] - scores[a]);
    const quota = Math.max(1, Math.floor((p * percent) / 100));
    const cutoff = scores[order[quota - 1]];
    const winners = order.filter((index) => scores[index] >= cutoff).length;
    const values = { p, score: scores[p - 1], percent, share: (p * percent) / 100, k: quota, cutoff, winners };
    const sentences = [p * percent < 100 ? "least" : "share", "place", ...(winners > quota ? ["ties"] : [])];
    frames.push({
      arrived: p,
      batch: 1,
      cutoffs: [...frames[p - 1].cutoffs, cutoff],
      order,
      quota,
      cutoff,
      winners,
      caption: sentences.map((name) => say(name, values)).join(" "),
    });
  }
  return frames;
}

function startBroadcast(root) {
  const chart = root.querySelector(".chart");
  const line = chart.querySelector(".line");
  let bars = [];

  function framesFor({ scores, percent }) {
    bars = scores.map((score) => {
      const bar = document.createElement("div");
      bar.style.width = `${100 / scores.length}%`;
      bar.dataset.score = score;
      return bar;
    });
    chart.classList.toggle("crowded", scores.length > 12);
    chart.replaceChildren(...bars, line);
    return broadcastFrames(scores, percent, (name, values) => player.say(name, values));
  }

  function draw(frame, scores) {
    const height = (score) => `${3 + (85 * score) / Math.max(1, ...scores)}%`;
    bars.forEach((bar, index) => {
      const place = frame.order.indexOf(index);
      const wins = place >= 0 && scores[index] >= frame.cutoff;
      bar.style.left = `${(100 * (place < 0 ? index : place)) / bars.length}%`;
      bar.style.height = place < 0 ? 0 : height(scores[index]);
      bar.className = `bar ${place < 0 ? "absent" : !wins ? "" : place < frame.quota ? "wins" : "ties"}`;
      bar.classList.toggle("newest", index === frame.arrived - 1);
    });
    line.hidden = frame.arrived === 0;
    line.style.bottom = height(frame.cutoff ?? 0);
    for (const name of ["quota", "cutoff", "winners"]) {
      root.querySelector(`[data-shows=${name}]`).textContent = frame[name] ?? "-";
    }
  }

  const player = new Player(root, draw, async (input) => framesFor(input));
  const { scores, percent } = player.box.form;
  const sample = { scores: scores.defaultValue.split(" ").map(Number), percent: Number(percent.defaultValue) };
  player.load(sample.scores, framesFor(sample), 9); // At this step a tie shows.

  // "Your turn" links here with a failing input.
  const input = new URLSearchParams(location.search).get("input");
  if (input) {
    scores.value = input;
    player.use(player.box.read()).then((isRead) => isRead && player.toggle());
  }
}

document.querySelectorAll(".player.broadcast").forEach(startBroadcast);
