// The box for typed scores, on the home page and under the players.
// The rule: the first line is "n w" only if it holds just two numbers, and n scores follow it.
// Otherwise every word is a score. Words are separated by white space, commas or semicolons.
const wordsOf = (line) => line.split(/[\s\u200b,;，；、]+/).filter(Boolean);

// A Chinese keyboard types full-width signs. Others, such as ① and ², must not become digits.
const narrowed = (word) => word.replace(/[！-～]/g, (sign) => sign.normalize("NFKC"));
const asWhole = (word) => (/^\+?\d+(\.0+)?$/.test(narrowed(word)) ? Number(narrowed(word)) : NaN);
const asPercent = (word) => asWhole(word.replace(/\s*[%％]$/, ""));
const isPercent = (word) => asPercent(word) >= 1 && asPercent(word) <= 100;
const clipped = (word) => (word.length > 24 ? `${word.slice(0, 24)}…` : word);

// Returns `scores`, `percent`, the `reading` to show and perhaps a `warning`, or else a `problem`.
// `say` turns a sentence's name and values into text.
function readScores(text, percentText, { most, maxScore }, say) {
  const lines = text.split("\n").map(wordsOf).filter((line) => line.length);
  let words = lines.flat();
  let note = "";
  let warning = "";
  const [n, w, ...rest] = words;
  if (rest.length && asWhole(n) >= 1 && asPercent(w) >= 0) {
    const values = { word: clipped(`${n} ${w}`), n: clipped(n), count: rest.length };
    const standsAlone = lines[0].length === 2;
    const countFits = asWhole(n) === rest.length;
    if (standsAlone && countFits) {
      [words, percentText, note] = [rest, w, say("header", values)];
    } else if (isPercent(w) && (standsAlone || countFits)) {
      warning = say(standsAlone ? "miscount" : "whole", values);
    }
  }

  const refusal = (name, values) => ({ problem: `${say(name, values)} ${note || warning}`.trim() });
  const scores = words.map(asWhole);
  const bad = scores.findIndex((score) => Number.isNaN(score) || score > maxScore);
  if (bad >= 0) return refusal("score", { p: bad + 1, word: clipped(words[bad]), limit: maxScore });
  if (scores.length < 1 || scores.length > most) return refusal("count", { count: scores.length, limit: most });
  if (!isPercent(percentText)) return refusal("percent", { word: clipped(percentText) });
  const percent = asPercent(percentText);
  const reading = `${say("read", { scores: scores.join(", "), percent })} ${note}`.trim();
  return { scores, percent, reading, warning };
}

class ScoreBox {
  constructor(form, say) {
    this.form = form;
    this.say = say;
    this.limits = { most: Number(form.dataset.most), maxScore: Number(form.dataset.maxScore) };
    this.accepted = `${form.scores.defaultValue}|${form.percent.defaultValue}`;
    form.scores.onkeydown = (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
    };
  }

  get typed() {
    return `${this.form.scores.value}|${this.form.percent.value}`;
  }

  // A text that was refused stays new, so that each move refuses it again.
  get isNew() {
    return this.typed !== this.accepted;
  }

  forget() {
    this.accepted = null;
  }

  // Returns null if the text is refused.
  read() {
    const input = readScores(this.form.scores.value, this.form.percent.value.trim(), this.limits, this.say);
    this.show(input);
    if (!input.problem) this.form.percent.value = input.percent;
    this.accepted = input.problem ? null : this.typed;
    return input.problem ? null : input;
  }

  show({ reading = "", warning = "", problem = "", isBusy = false }) {
    const part = (selector) => this.form.querySelector(selector);
    part(".reading").textContent = reading;
    part("progress").hidden = !isBusy;
    part(".warning").textContent = warning;
    part(".problem").textContent = problem;
    if (problem || warning) part(problem ? ".problem" : ".warning").scrollIntoView({ block: "nearest" });
  }
}
