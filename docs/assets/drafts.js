// The learner's code, kept in the browser.
// Each starter has its own draft, so a link to an exercise never replaces other work.
class Drafts {
  constructor(onRefusal) {
    this.onRefusal = onRefusal;
    this.unsaved = {};
  }

  get(name) {
    try {
      return this.unsaved[name] ?? localStorage.getItem(`live-award/${name}`);
    } catch {
      return null;
    }
  }

  set(name, text) {
    try {
      localStorage.setItem(`live-award/${name}`, text);
      delete this.unsaved[name];
    } catch {
      this.unsaved[name] = text;
      this.onRefusal();
    }
  }

  // From disk, Firefox gives each language's page a storage of its own, so a link carries the draft.
  // It goes in the fragment, which no server gets. `shared` is the text that both pages last had.
  fragmentFor(name) {
    const draft = this.get(name);
    return draft === null ? "" : new URLSearchParams({ draft, shared: this.get(`shared/${name}`) ?? "" });
  }

  noteAsShared(name) {
    if (this.get(name) !== null) this.set(`shared/${name}`, this.get(name));
  }

  // `mayReplace` is asked if both pages have changed the draft since they last shared it.
  receive(name, fragment, mayReplace) {
    const carried = new URLSearchParams(fragment);
    const [own, draft, shared] = [this.get(name), carried.get("draft"), carried.get("shared")];
    if (draft === null || (own !== null && draft === shared)) return; // The link brings nothing new.
    if (![null, draft, shared].includes(own) && !mayReplace()) return;
    this.set(name, draft);
    this.noteAsShared(name);
  }
}
