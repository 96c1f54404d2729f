// The site's search. The theme's own cannot start from file://, and loses Chinese words that it
// cuts differently in the page and in the query. This one looks for the typed text itself, and
// speaks the theme's messages.
const SEARCH_MESSAGE = { setup: 0, ready: 1, query: 2, result: 3 };

// A word is a run of Chinese, or a name such as heaps, float-quota or C++.
const SEARCH_WORD = /\p{sc=Han}+|\w+(?:[-+./]+\w+)*\+*/gu;

// Chinese is typed with no spaces, so any two to four characters of a run may be a word too.
function withParts(word) {
  if (/\w/.test(word)) return [word];
  const parts = [...word].flatMap((_, at) => [2, 3, 4].map((length) => word.slice(at, at + length)));
  return [word, ...parts.filter((part) => part.length > 1)];
}

// A Latin term must start a word, so "AC" does not find "each". But 7072 finds "P7072".
function termSource(term) {
  const escaped = term.replace(/[+.]/g, "\\$&");
  if (/^\d/.test(term)) return `(?<!\\d)${escaped}`;
  return /^\w/.test(term) ? `(?<![a-z])${escaped}` : escaped;
}

const termPattern = (terms) => new RegExp(`(${terms.map(termSource).join("|")})`, "gi");

const pageOf = (location) => location.split("#")[0];

function plainText(html) {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  return body.textContent.replaceAll("\u200b", "").replace(/\s+/g, " ");
}

function markedHtml(text, pattern) {
  const html = document.createElement("p");
  text.split(pattern).forEach((piece, index) => {
    html.append(index % 2 ? Object.assign(document.createElement("mark"), { textContent: piece }) : piece);
  });
  return html.innerHTML;
}

function searchResult({ location, pageTitle, title, text, found }, words) {
  const pattern = termPattern(found.filter((term) => !found.some((other) => other !== term && other.includes(term))));
  const start = Math.max(0, text.search(pattern) - 40);
  const excerpt = `${start ? "…" : ""}${text.slice(start, start + 160)}${text.length > start + 160 ? "…" : ""}`;
  const count = (within) => within.match(pattern)?.length ?? 0;
  const hasPhrase = words.length > 1 && termPattern([words.join(" ")]).test(`${title} ${text}`);
  const weight = (hasPhrase ? 100 : 0) + 40 * count(pageTitle) + 10 * count(title) + count(text);
  return {
    location,
    title: markedHtml(title, pattern),
    text: `<p>${markedHtml(excerpt, pattern)}</p>`,
    score: found.length + weight / (weight + 1), // No weight makes up for a missing term.
    terms: Object.fromEntries(words.map((word) => [word, found.includes(word)])), // The theme lists those missing.
  };
}

// Finds the sections that hold any of the words, in their own text or in their page's title.
// Returns them best first, in one list for each page.
function search(sections, query) {
  const words = query.normalize("NFKC").match(SEARCH_WORD) ?? []; // So ＴＬＥ is TLE.
  const terms = [...new Set(words.flatMap(withParts))];
  const patterns = terms.map((term) => termPattern([term]));
  const hits = sections
    .map((section) => {
      const content = `${section.pageTitle} ${section.title} ${section.text}`;
      return { ...section, found: terms.filter((_, index) => content.search(patterns[index]) >= 0) };
    })
    .filter((hit) => hit.found.length);
  const results = hits.map((hit) => searchResult(hit, words));
  const pages = new Map();
  for (const result of results.sort((a, b) => b.score - a.score)) {
    const page = pageOf(result.location);
    pages.set(page, [...(pages.get(page) ?? []), result]);
  }
  for (const [page, list] of pages) {
    if (list.some((result) => result.location === page)) continue;
    const { titleHtml } = sections.find((section) => section.location === page);
    list.push({ location: page, title: titleHtml, text: "", score: 0, terms: {} }); // The list's heading.
  }
  return [...pages.values()];
}

function readIndex(entries) {
  const titles = new Map(entries.map(({ location, title }) => [location, plainText(title)]));
  return entries.map(({ location, title, text }) => ({
    location,
    pageTitle: titles.get(pageOf(location)),
    titleHtml: title,
    title: titles.get(location),
    text: plainText(text),
  }));
}

// Chinese words are looked for in the Chinese pages, whichever page they are typed on.
function sectionsFor(query, sections) {
  const isChinese = document.documentElement.lang.startsWith("zh") || /\p{sc=Han}/u.test(query);
  return sections.filter(({ location }) => location.startsWith("zh/") === isChinese);
}

const RealWorker = Worker; // For Python.

// The search is the only worker that the theme starts.
window.Worker = class extends EventTarget {
  postMessage({ type, data }) {
    let answer;
    if (type === SEARCH_MESSAGE.setup) {
      this.sections = readIndex(data.docs);
      answer = { type: SEARCH_MESSAGE.ready };
    } else {
      answer = { type: SEARCH_MESSAGE.result, data: { items: search(sectionsFor(data, this.sections), data) } };
    }
    setTimeout(() => this.dispatchEvent(new MessageEvent("message", { data: answer })));
  }
};

// The theme searches when a key goes up, but an input method or a paste may press none.
document.addEventListener("input", (event) => {
  if (event.target.matches(".md-search__input")) event.target.dispatchEvent(new KeyboardEvent("keyup"));
});

// The theme would fetch a sitemap for each of these, which file:// refuses. The language switch needs none.
document.addEventListener("DOMContentLoaded", () => {
  document.querySelectorAll("link[rel=alternate]").forEach((link) => link.remove());
});
