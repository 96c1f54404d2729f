// A lesson's player. It opens on a recording, and runs the real class in Python on typed scores.
const PYTHON_SCRIPT = new URL("python.js", document.currentScript.src);

// Returns `record` from docs/figures/recorders. docs/figures/runtime.py says why it comes this way.
async function loadRecorder() {
  await WebAssembly.instantiate(new TextEncoder().encode("\0asm\x01\0\0\0")); // Some browsers refuse any.
  await new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src: PYTHON_SCRIPT, onload, onerror }));
  });
  const realFetch = window.fetch.bind(window);
  const file = (name, type = "") => realFetch(`data:${type};base64,${window.pythonFiles[name]}`);
  const folder = new URL("python/", PYTHON_SCRIPT).href; // It does not exist: `fetch` below answers for it.
  const module = async (name) => {
    const code = (await (await file(name)).text()).replaceAll("import.meta.url", JSON.stringify(folder + name));
    return import(URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
  };
  window.fetch = (url, ...options) =>
    String(url).startsWith(folder) ? file(String(url).slice(folder.length), "application/wasm") : realFetch(url, ...options);

  const { loadPyodide } = await module("pyodide.mjs");
  const python = await loadPyodide({ indexURL: folder, createPyodideModule: (await module("pyodide.asm.mjs")).default });
  python.unpackArchive(await (await file("lessons.zip")).arrayBuffer(), "zip");
  if (document.documentElement.lang.startsWith("zh")) {
    python.runPython(`
      import json, pathlib
      from algorithms.text.language import TRANSLATIONS
      TRANSLATIONS.update(json.loads(pathlib.Path("zh.json").read_text()))`);
  }
  return python.pyimport("docs.figures.recorders").record;
}

// If Pyodide cannot start, it may never answer.
function within(seconds, promise) {
  return Promise.race([promise, new Promise((_, reject) => setTimeout(reject, 1000 * seconds))]);
}

function startLesson(root) {
  const recording = JSON.parse(root.querySelector("script").textContent);
  const stage = root.querySelector(".stage");
  const listing = root.querySelector(".listing");
  let record;

  function draw(frame) {
    stage.innerHTML = frame.picture;
    listing.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const line = listing.querySelector(`[value="${frame.line}"]`);
    line.setAttribute("aria-current", "step");
    // Scroll the listing alone, and only if the line is out of sight.
    const top = line.offsetTop - listing.scrollTop;
    if (top < 0 || top + line.offsetHeight > listing.clientHeight) {
      listing.scrollTop = line.offsetTop - listing.clientHeight / 2;
    }
  }

  async function framesFor({ scores, percent, reading }) {
    try {
      if (!record) {
        player.box.show({ reading: player.say("loading"), isBusy: true });
        record = await within(90, loadRecorder());
      }
      const { frames } = JSON.parse(record(recording.name, scores, percent));
      player.box.show({ reading });
      return frames;
    } catch {
      player.box.show({ problem: player.say("failed") });
      return null;
    }
  }

  const player = new Player(root, draw, framesFor);
  player.load(recording.scores, recording.frames);
}

document.querySelectorAll(".player.lesson").forEach(startLesson);
