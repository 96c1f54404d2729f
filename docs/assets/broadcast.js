// The home page's broadcast. Readers type their own scores, so this alone computes in the browser.
// The browser tests hold `broadcastFrames` against the Python oracle.
const BROADCAST_LIMIT = 24;

function broadcastFrames(scores, percent) {
  const caption = "No scores yet. Press Play, or Next.";
  const frames = [{ arrived: 0, batch: 1, cutoffs: [], order: [], caption }];
  for (let p = 1; p <= scores.length; p++) {
    const order = [...Array(p).keys()].sort((a, b) => scores[b] - scores[a]);
    const quota = Math.max(1, Math.floor((p * percent) / 100));
    const cutoff = scores[order[quota - 1]];
    const winners = order.filter((index) => scores[index] >= cutoff).length;
    const rounding = p * percent < 100 ? "but at least one wins, so" : "so";
    const ties = winners > quota ? ` A tie makes ${winners} winners.` : "";
    frames.push({
      arrived: p,
      batch: 1,
      cutoffs: [...frames[p - 1].cutoffs, cutoff],
      order,
      quota,
      cutoff,
      winners,
      caption:
        `Score ${p} is ${scores[p - 1]}. ${percent}% of ${p} is ${(p * percent) / 100}, ${rounding}` +
        ` the quota is ${quota}. Place ${quota} has ${cutoff}: that is the cutoff.${ties}`,
    });
  }
  return frames;
}

function readBroadcast(scoresText, percentText, maxScore) {
  const whole = (word, what, low, high) => {
    if (/^\+?\d+(\.0*)?$/.test(word) && Number(word) >= low && Number(word) <= high) return Number(word);
    throw new RangeError(`${what}, "${word.slice(0, 12)}", is not a whole number from ${low} to ${high}.`);
  };
  const words = scoresText.normalize("NFKC").split(/[\s\u200b,;、[\]]+/).filter(Boolean);
  if (words.length < 1 || words.length > BROADCAST_LIMIT) {
    throw new RangeError(`Type from 1 to ${BROADCAST_LIMIT} scores, with spaces between them.`);
  }
  return [
    words.map((word, index) => whole(word, `Score ${index + 1}`, 0, maxScore)),
    whole(percentText.normalize("NFKC").trim().replace(/\s*%$/, ""), "The percent", 1, 100),
  ];
}

function startBroadcast(root) {
  const form = root.querySelector("form");
  const chart = root.querySelector(".chart");
  const line = chart.querySelector(".line");
  const maxScore = Number(root.dataset.maxScore);
  const height = (score) => `${3 + (85 * score) / maxScore}%`;
  let scores = [];
  let bars = [];

  const player = new Player(root, (frame) => {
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
  });

  function load(at) {
    let percent;
    form.querySelector(".problem").textContent = "";
    try {
      [scores, percent] = readBroadcast(form.scores.value, form.percent.value, maxScore);
    } catch (error) {
      form.querySelector(".problem").textContent = error.message;
      return;
    }
    bars = scores.map((score) => {
      const bar = document.createElement("div");
      bar.style.width = `${100 / scores.length}%`;
      bar.dataset.score = score;
      return bar;
    });
    chart.classList.toggle("crowded", scores.length > 12);
    chart.replaceChildren(...bars, line);
    player.load(scores, broadcastFrames(scores, percent), at);
  }

  form.onsubmit = (event) => {
    event.preventDefault();
    load(1);
  };
  load(9); // The step of sample 1 at which a tie shows.
}

document.querySelectorAll(".player.broadcast").forEach(startBroadcast);
