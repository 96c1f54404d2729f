// The box for typed scores, on the home page and under the players. It reads what was meant, or
// throws a RangeError that names the cause. `say` turns a sentence's name and values into text.
function readScores(text, percentText, { most, maxScore }, say) {
  const refuse = (name, values) => {
    throw new RangeError(say(name, values));
  };
  const clip = (word) => (word.length > 24 ? `${word.slice(0, 24)}…` : word);
  const split = (line) =>
    line.normalize("NFKC").replace(/\s+%/g, "%").split(/[\s\u200b,;、"'“”()[\]{}【】]+/).filter(Boolean);
  const whole = (word) => (/^\+?\d+(\.0+)?$/.test(word) ? Number(word) : NaN);
  const asPercent = (word) => whole(word.replace(/%$/, ""));
  const isPercent = (word) => asPercent(word) >= 1 && asPercent(word) <= 100;
  const notes = [];

  let lines = text.split("\n").filter((line) => split(line).length && !/^\s*(```|~~~)/.test(line));
  while (lines.length > 1 && /\p{L}/u.test(lines[0])) {
    notes.push(say("title", { word: clip(lines.shift().trim()) }));
  }
  const unnumbered = lines.map((line, at) => line.match(`^\\s*${at + 1}(?:[.:]\\s|[)）、：．])(.+)`)?.[1]);
  if (lines.length > 1 && unnumbered.every(Boolean)) {
    lines = unnumbered;
    notes.push(say("numbered"));
  }

  // "85,5" is two scores only where commas part the other scores too.
  const cells = lines.join(" ").split(/[\s;]+/).filter(Boolean);
  const decimal = cells.find((cell) => /^\d+,\d+$/.test(cell));
  if (decimal && cells.length > 1 && !cells.some((cell) => /,.*,/.test(cell))) {
    refuse("comma", { word: clip(decimal) });
  }

  let words = lines.flatMap(split);
  const [n, w] = words;
  let hasHeader = false;
  if (words.length > 2 && whole(n) >= 1 && isPercent(w)) {
    const standsAlone = split(lines[0]).length === 2;
    // A row of single digits is far more likely to be scores, even if its first could be their count.
    const startsRow = split(lines[0]).length > 2 && words.some((word) => word.length > 1);
    const values = { word: clip(`${n} ${w}`), n: clip(n), count: words.length - 2 };
    hasHeader = (standsAlone || startsRow) && whole(n) === values.count;
    if (hasHeader) {
      [, percentText, ...words] = words;
      notes.push(say("header", values));
    } else if (standsAlone) {
      refuse("miscount", values);
    }
  }
  const percents = words.filter((word) => word.endsWith("%"));
  if (percents.length === 1 && !hasHeader) {
    [percentText] = percents;
    words = words.filter((word) => word !== percentText);
  }

  words.forEach((word, at) => {
    if (!(whole(word) <= maxScore)) refuse("score", { p: at + 1, word: clip(word), limit: maxScore });
  });
  if (words.length < 1 || words.length > most) refuse("count", { count: words.length, limit: most });
  percentText = percentText.normalize("NFKC").replace(/\s*(%?)\s*$/, "$1").trim();
  if (!isPercent(percentText)) refuse("percent", { word: clip(percentText) });
  const [scores, percent] = [words.map(whole), asPercent(percentText)];
  return { scores, percent, reading: [say("read", { scores: scores.join(", "), percent }), ...notes].join(" ") };
}

class ScoreBox {
  constructor(form, say) {
    this.form = form;
    this.say = say;
    this.limits = { most: Number(form.dataset.most), maxScore: Number(form.dataset.maxScore) };
    this.tried = this.typed;
    this.written = form.scores.defaultValue;
    form.scores.onkeydown = (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
    };
  }

  get typed() {
    return `${this.form.scores.value}|${this.form.percent.value}`;
  }

  get isChanged() {
    return this.typed !== this.tried;
  }

  // Returns null, and says why, if the text cannot be read. Otherwise leaves it in a plain form.
  read() {
    const { scores, percent } = this.form;
    // What we wrote there is only scores, even if it starts like "n w".
    const text = scores.value === this.written ? this.written.replace(" ", "\n") : scores.value;
    try {
      const input = readScores(text, percent.value, this.limits, this.say);
      scores.value = this.written = input.scores.join(" ");
      percent.value = input.percent;
      this.show({ reading: input.reading });
      return input;
    } catch (error) {
      this.show({ problem: error.message });
      return null;
    } finally {
      this.tried = this.typed;
    }
  }

  show({ reading = "", problem = "", isBusy = false }) {
    this.form.querySelector(".reading").textContent = reading;
    this.form.querySelector(".problem").textContent = problem;
    this.form.querySelector("progress").hidden = !isBusy;
  }
}
