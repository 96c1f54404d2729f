// The theme has one index for both languages. Give its worker only the pages of the reader's own.
function inOwnLanguage(entries) {
  const isChinese = (entry) => entry.location.startsWith("zh/");
  return entries.filter((entry) => isChinese(entry) === document.documentElement.lang.startsWith("zh"));
}

window.Worker = class extends Worker {
  postMessage(message) {
    const index = message.data;
    super.postMessage(index?.docs ? { ...message, data: { ...index, docs: inOwnLanguage(index.docs) } } : message);
  }
};

// The theme searches when a key goes up, but an input method or a paste may press none.
document.addEventListener("input", (event) => {
  if (event.target.matches(".md-search__input")) event.target.dispatchEvent(new KeyboardEvent("keyup"));
});
