// Steps through frames. A frame has a caption, the number of scores that have arrived, and the
// cutoffs found so far. What its picture looks like is up to the `draw` function.
class Player {
  constructor(root, draw, isReady = () => true) {
    this.root = root;
    this.draw = draw;
    this.isReady = isReady;
    this.words = JSON.parse(root.dataset.words);
    this.timer = null;
    this.slider = root.querySelector("input[type=range]");
    this.playButton = root.querySelector(".play");

    const moves = {
      ArrowLeft: () => this.goTo(this.at - 1),
      ArrowRight: () => this.goTo(this.at + 1),
      Home: () => this.goTo(0),
      End: () => this.goTo(this.frames.length - 1),
      " ": () => this.toggle(),
    };
    root.querySelector(".back").onclick = moves.ArrowLeft;
    root.querySelector(".next").onclick = moves.ArrowRight;
    this.playButton.onclick = moves[" "];
    this.slider.oninput = () => this.goTo(this.slider.valueAsNumber);
    // Space plays even when Back or Next has the focus. A button acts on its release, so stop that too.
    root.onkeydown = root.onkeyup = (event) => {
      if (event.target.closest("form") || event.altKey || event.metaKey || !(event.key in moves)) return;
      event.preventDefault();
      if (event.type === "keydown") moves[event.key]();
    };
  }

  load(scores, frames, at = 0) {
    this.frames = frames;
    this.slider.max = frames.length - 1;
    this.columns = scores.map((score) => {
      const column = document.createElement("li");
      column.innerHTML = '<span class="score"></span><span class="cutoff"></span>';
      column.firstChild.textContent = score;
      return column;
    });
    const tape = this.root.querySelector(".tape");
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
    this.draw(frame);
  }

  toggle() {
    if (this.timer) return this.pause();
    if (!this.isReady()) return;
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

for (const root of document.querySelectorAll(".player.recorded")) {
  const { scores, frames } = JSON.parse(root.querySelector("script").textContent);
  const stage = root.querySelector(".stage");
  new Player(root, (frame) => (stage.innerHTML = frame.picture)).load(scores, frames);
}
