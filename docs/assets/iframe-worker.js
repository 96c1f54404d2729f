const RealWorker = Worker; // Python's is made from text, which file:// allows.

// Browsers refuse to start a Worker from file://, and the search needs one. There, this stands in:
// it runs the worker's script in a hidden frame and carries the messages across.
if (location.protocol === "file:") {
  window.Worker = class extends EventTarget {
    constructor(url) {
      super();
      const frame = document.createElement("iframe");
      frame.hidden = true;
      document.body.append(frame);
      this.scope = frame.contentWindow;
      this.scope.postMessage = (data) => this.dispatchEvent(new MessageEvent("message", { data }));
      this.scope.importScripts = async (...paths) => {
        for (const path of paths) {
          const script = this.scope.document.createElement("script");
          script.src = new URL(path, new URL(url, location.href));
          await new Promise((resolve) => (this.scope.document.head.appendChild(script).onload = resolve));
        }
      };
      this.loaded = this.scope.importScripts(new URL(url, location.href));
    }

    postMessage(data) {
      this.loaded.then(() => this.scope.dispatchEvent(new MessageEvent("message", { data })));
    }
  };
}

// The theme would fetch a sitemap for each of these, which file:// refuses. The switch needs none.
document.addEventListener("DOMContentLoaded", () => {
  document.querySelectorAll("link[rel=alternate]").forEach((link) => link.remove());
});
