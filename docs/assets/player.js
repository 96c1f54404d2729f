function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// Scrolls the pane alone, and only if the item is out of sight.
function scrollWithin(pane, item) {
  if (!item) return;
  const top = item.offsetTop - pane.scrollTop;
  if (top < 0 || top + item.offsetHeight > pane.clientHeight) {
    pane.scrollTop = item.offsetTop - Math.max(0, pane.clientHeight - item.offsetHeight) / 2;
  }
}

function showLine(listing, number) {
  listing.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const line = listing.querySelector(`[value="${number}"]`);
  line?.setAttribute("aria-current", "step");
  scrollWithin(listing, line);
}

// Steps through frames. A frame has a caption, the number of scores that have arrived, and the
// cutoffs found so far. What its picture looks like is up to the `draw` function.
// `framesFor` makes the frames for what the learner types, and may take its time, or fail with a message.
class Player {
  constructor(root, draw, framesFor) {
    this.root = root;
    this.draw = draw;
    this.framesFor = framesFor;
    this.words = JSON.parse(root.dataset.words);
    this.timer = null;
    this.awaited = null; // The input whose frames are being made.
    this.slider = root.querySelector("input[type=range]");
    this.playButton = root.querySelector(".play");
    const form = root.querySelector("form");
    this.box = form && new ScoreBox(form, (name, values) => this.say(name, values));
    form?.addEventListener("submit", async (event) => {
      event.preventDefault();
      const input = this.box.read();
      if (input) root.focus({ preventScroll: true }); // So that the keys step.
      if (await this.use(input)) this.goTo(1);
    });

    const moves = {
      ArrowLeft: () => this.goTo(this.at - 1),
      ArrowRight: () => this.goTo(this.at + 1),
      Home: () => this.goTo(0),
      End: () => this.goTo(this.frames.length - 1),
      " ": () => this.toggle(),
    };
    root.querySelector(".back").onclick = () => this.move(moves.ArrowLeft);
    root.querySelector(".next").onclick = () => this.move(moves.ArrowRight);
    this.playButton.onclick = () => this.move(moves[" "]);
    this.slider.oninput = () => {
      const at = this.slider.valueAsNumber;
      this.move(() => this.goTo(at));
    };
    // Space plays even when Back or Next has the focus. A button acts on its release, so stop that too.
    root.onkeydown = root.onkeyup = (event) => {
      if (event.target.closest("form") || event.altKey || event.metaKey || !(event.key in moves)) return;
      event.preventDefault();
      if (event.type === "keydown") this.move(moves[event.key]);
    };
  }

  say(name, values = {}) {
    return this.words[name].replace(/{(\w+)}/g, (_, key) => values[key]);
  }

  // Every move first takes up what has been typed since the last one.
  async move(action) {
    const isReady = this.box?.isNew ? await this.use(this.box.read()) : !this.awaited;
    if (isReady) action();
    else this.slider.value = this.at;
  }

  // Loads what the box has read, and tells whether it did. A newer input overtakes an older one.
  async use(input) {
    this.pause();
    this.awaited = input;
    if (!input) return false;
    const { frames, problem } = await this.framesFor(input).then(
      (frames) => ({ frames }),
      (error) => ({ problem: error.message }),
    );
    if (this.awaited !== input) return false;
    this.awaited = null;
    if (frames) this.load(input.scores, frames); // First, since it can move the box's message.
    this.box.show(frames ? input : { problem });
    return Boolean(frames);
  }

  load(scores, frames, at = 0) {
    this.scores = scores;
    this.frames = frames;
    this.slider.max = frames.length - 1;
    this.columns = scores.map((score) =>
      element("li", {}, element("span", { className: "score" }, score), element("span", { className: "cutoff" })),
    );
    const tape = this.root.querySelector(".tape");
    tape.classList.toggle("wide", scores.some((score) => score > 9));
    tape.replaceChildren(tape.firstElementChild, ...this.columns);
    this.goTo(at);
    this.isFresh = true;
  }

  goTo(at) {
    this.pause();
    this.show(at);
  }

  show(at) {
    this.isFresh = false;
    this.at = Math.max(0, Math.min(at, this.frames.length - 1));
    const frame = this.frames[this.at];
    this.slider.value = this.at;
    this.root.querySelector(".position").textContent = `${this.at} / ${this.frames.length - 1}`;
    this.root.querySelector(".caption").textContent = frame.caption;
    this.columns.forEach((column, index) => {
      const isCurrent = index < frame.arrived && index >= frame.arrived - frame.batch;
      column.className = isCurrent ? "current" : index < frame.arrived ? "past" : "future";
      column.lastChild.textContent = frame.cutoffs[index] ?? "";
    });
    this.draw(frame, this.scores);
  }

  toggle() {
    if (this.timer) return this.pause();
    const last = this.frames.length - 1;
    if (this.at === last || this.isFresh) this.show(0);
    this.playButton.textContent = this.words.pause;
    this.timer = setInterval(() => {
      this.show(this.at + 1);
      if (this.at === last) this.pause();
    }, 1500);
  }

  pause() {
    clearInterval(this.timer);
    this.timer = null;
    this.playButton.textContent = this.words.play;
  }
}
