// Python takes seconds to load. So one page loads it, and answers the calls of the other pages.
const channel = () => new BroadcastChannel(document.documentElement.lang);

async function lendPython() {
  const python = new Python();
  const calls = channel();
  await python.load();
  calls.onmessage = async ({ data: { id, module, name, values, heartbeats } }) => {
    const answer = python.call(module, name, values, heartbeats ? 90 : undefined);
    const data = await answer.then((result) => ({ result }), (error) => ({ error: String(error) }));
    calls.postMessage({ id, data });
  };
  window.keptAlive = calls;
}

// It takes the place of the worker, so that all of the page's own code still runs.
function borrowPython() {
  window.pythonFiles = {};
  window.Worker = class {
    postMessage(request) {
      if (request.files) return this.onmessage({ data: { result: null } });
      const id = Math.random();
      const calls = channel();
      const heartbeats = setInterval(() => this.onmessage({ data: { heartbeat: 0 } }), 100);
      calls.onmessage = ({ data: answer }) => {
        if (answer.id !== id || !answer.data) return;
        clearInterval(heartbeats);
        calls.close();
        this.onmessage(answer);
      };
      calls.postMessage({ id, ...request });
    }

    terminate() {}
  };
}
