// Python for the players and for "Your turn". It runs in a worker, which can be ended if it hangs.
const ASSETS = new URL(".", document.currentScript.src);

function loadScript(name) {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src: new URL(name, ASSETS), onload, onerror }));
  });
}

// The worker's whole program. A page on disk may start a worker only from text that it holds.
function servePython() {
  let python;

  // docs/_generate/scripts.py says why the files come this way.
  async function load({ files, language }) {
    await WebAssembly.instantiate(new TextEncoder().encode("\0asm\x01\0\0\0")); // Some browsers refuse any.
    const realFetch = fetch.bind(self);
    const file = (name, type = "") => realFetch(`data:${type};base64,${files[name]}`);
    const folder = "file:///python/"; // It does not exist: `fetch` below answers for it.
    const module = async (name) => {
      const code = (await (await file(name)).text()).replaceAll("import.meta.url", JSON.stringify(folder + name));
      return import(`data:text/javascript,${encodeURIComponent(code)}`);
    };
    // A new response has no address. With one that is megabytes long, Firefox starts Python very slowly.
    self.fetch = async (url) => new Response(await (await file(String(url).slice(folder.length), "application/wasm")).blob());
    self.importScripts = undefined; // Pyodide wants a module's worker, which a page on disk cannot start.

    const { loadPyodide } = await module("pyodide.mjs");
    python = await loadPyodide({ indexURL: folder, createPyodideModule: (await module("pyodide.asm.mjs")).default });
    python.unpackArchive(await (await file("lessons.zip")).arrayBuffer(), "zip");
    python.runPython(`
      import json, pathlib, signal
      from algorithms.text.language import TRANSLATIONS
      signal.signal(signal.SIGINT, signal.SIG_IGN)
      if ${Number(language.startsWith("zh"))}:
          TRANSLATIONS.update(json.loads(pathlib.Path("zh.json").read_text()))`);
    // Python keeps looking here for a signal, and gets SIGINT ten times a second.
    let nextTick = 0;
    python.setInterruptBuffer({
      get 0() {
        if (performance.now() < nextTick) return 0;
        nextTick = performance.now() + 100;
        return 2;
      },
      set 0(_) {},
    });
  }

  function call({ module, name, values, heartbeats }) {
    const heartbeat = (line) => postMessage({ heartbeat: line });
    return JSON.parse(python.pyimport(module)[name](...values, ...(heartbeats ? [heartbeat] : [])));
  }

  onmessage = async ({ data }) => {
    try {
      postMessage({ result: await (data.files ? load(data) : call(data)) });
    } catch (error) {
      postMessage({ error: String(error) });
    }
  };
}

// Why a call was given up. `line` is the last one that its `heartbeat` was given.
class PythonHung extends Error {
  constructor(line) {
    super();
    this.line = line;
  }
}

class PythonStopped extends Error {}

class Python {
  #worker;
  #giveUp;
  #loading;
  #queue = Promise.resolve();

  // It is started when it is first needed, and again after it has failed.
  load() {
    return (this.#loading ??= this.#start());
  }

  // Calls a function that returns JSON. With `seconds`, it gets one more argument, `heartbeat`, and is
  // given up if it does not call `heartbeat(0)` within that time.
  call(module, name, values, seconds) {
    const request = { module, name, values, heartbeats: Boolean(seconds) };
    const answer = this.#queue.then(() => this.load()).then(() => this.#ask(request, seconds ?? 90));
    this.#queue = answer.catch(() => {});
    return answer;
  }

  // Ends the call that is running, if there is one.
  stop() {
    this.#giveUp?.(new PythonStopped());
  }

  async #start() {
    try {
      if (!window.pythonFiles) await loadScript("python.js");
      this.#worker = new RealWorker(URL.createObjectURL(new Blob([`(${servePython})()`], { type: "text/javascript" })));
      // If Pyodide cannot start, it may never answer.
      await this.#ask({ files: window.pythonFiles, language: document.documentElement.lang }, 90);
    } catch (error) {
      this.#loading = undefined;
      throw error;
    }
  }

  async #ask(request, seconds) {
    let timer;
    let line = 0;
    try {
      return await new Promise((resolve, reject) => {
        const wait = () => {
          clearTimeout(timer);
          timer = setTimeout(() => reject(new PythonHung(line)), 1000 * seconds);
        };
        this.#worker.onerror = this.#giveUp = reject;
        this.#worker.onmessage = ({ data }) => {
          if ("result" in data) resolve(data.result);
          else if ("error" in data) reject(new Error(data.error));
          else if (!(line = data.heartbeat)) wait();
        };
        this.#worker.postMessage(request);
        wait();
      });
    } catch (error) {
      this.#worker.terminate();
      this.#loading = undefined;
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }
}
