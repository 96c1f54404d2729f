// The home page's broadcast. Readers type their own scores, so this alone computes in the browser.
// The browser tests hold `broadcastFrames` against the Python oracle.
const BROADCAST_LIMIT = 24;

function say(name, values = {}) {
  const words = JSON.parse(document.querySelector(".broadcast").dataset.words);
  return words[name].replace(/{(\w+)}/g, (_, key) => values[key]);
}

function broadcastFrames(scores, percent) {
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

function readBroadcast(scoresText, percentText, maxScore) {
  const split = (text) => text.normalize("NFKC").split(/[\s\u200b,;、[\]%]+/).filter(Boolean);
  const whole = (word, low, limit, sentence, p) => {
    if (/^\+?\d+(\.0*)?$/.test(word) && Number(word) >= low && Number(word) <= limit) return Number(word);
    throw new RangeError(say(sentence, { word: word.slice(0, 12), limit, p }));
  };
  let words = split(scoresText);
  // A whole input was pasted if its first line is "n w", and n scores follow.
  const header = split(scoresText.trim().split("\n")[0]);
  if (header.length === 2 && words.length > 2 && Number(header[0]) === words.length - 2) {
    [, percentText, ...words] = words;
  }
  if (words.length < 1 || words.length > BROADCAST_LIMIT) {
    throw new RangeError(say("count", { limit: BROADCAST_LIMIT }));
  }
  return [
    words.map((word, index) => whole(word, 0, maxScore, "score", index + 1)),
    whole(split(percentText).join(" "), 1, 100, "percent"),
  ];
}

function startBroadcast(root) {
  const form = root.querySelector("form");
  const chart = root.querySelector(".chart");
  const line = chart.querySelector(".line");
  const maxScore = Number(root.dataset.maxScore);
  const height = (score) => `${3 + (85 * score) / Math.max(1, ...scores)}%`;
  const typed = () => `${form.scores.value}|${form.percent.value}`;
  let applied = "";
  let scores = [];
  let bars = [];

  function draw(frame) {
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

  const player = new Player(root, draw, () => typed() === applied || load(0));

  function load(at) {
    let percent;
    form.querySelector(".problem").textContent = "";
    try {
      [scores, percent] = readBroadcast(form.scores.value, form.percent.value, maxScore);
    } catch (error) {
      form.querySelector(".problem").textContent = error.message;
      return false;
    }
    form.scores.value = scores.join(" ");
    form.percent.value = percent;
    applied = typed();
    bars = scores.map((score) => {
      const bar = document.createElement("div");
      bar.style.width = `${100 / scores.length}%`;
      bar.dataset.score = score;
      return bar;
    });
    chart.classList.toggle("crowded", scores.length > 12);
    chart.replaceChildren(...bars, line);
    player.load(scores, broadcastFrames(scores, percent), at);
    return true;
  }

  form.onsubmit = (event) => {
    event.preventDefault();
    load(1);
  };
  form.scores.onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    form.requestSubmit();
  };
  load(9); // The step of sample 1 at which a tie shows.
}

document.querySelectorAll(".player.broadcast").forEach(startBroadcast);
