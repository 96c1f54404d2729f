// The player for the learner's own code. docs/_browser/your_turn/stepping.py makes its frames.
const MOST_PRINTED = 20000; // Characters. More would make each step slow.

class Stepper {
  // `record` runs the editor's code on an input, and gives its `source` with what Python returned.
  constructor(root, record) {
    this.root = root;
    this.record = record;
    this.part = (selector) => root.querySelector(selector);
    this.player = new Player(root, (frame) => this.draw(frame), (input) => this.framesFor(input));
    this.part(".to-failure").onclick = () => this.player.move(() => this.player.goTo(this.shown.failure ?? 0));
    this.close();
  }

  open(input) {
    const { form } = this.player.box;
    form.scores.value = input;
    form.requestSubmit();
    this.root.scrollIntoView();
  }

  close() {
    this.outdate();
    this.root.classList.add("closed");
  }

  // The next move runs the code again.
  outdate() {
    this.player.pause();
    this.player.box.forget();
    this.root.classList.add("outdated");
  }

  async framesFor(input) {
    this.player.box.show({ ...input, isBusy: true });
    const recording = await this.record(input);
    if (recording.problem) {
      this.close();
      throw new Error(recording.problem);
    }
    return recording.frames.map((frame) => ({ ...frame, recording, cutoffs: recording.claims.slice(0, frame.given) }));
  }

  // Sets up what stays the same through one recording.
  begin(recording) {
    const { source, frames, failure, wrongStep, note } = (this.shown = recording);
    const lines = source.split("\n").map((text, index) => {
      const line = element("li", { value: index + 1 }, text.trim());
      line.style.setProperty("--indent", `${Math.max(0, text.search(/\S/))}ch`);
      return line;
    });
    this.part(".listing").replaceChildren(...lines);
    this.part(".to-failure").hidden = failure === null;
    this.part(".note").textContent = note;
    this.root.querySelectorAll(".printed").forEach((pane, stream) => {
      pane.hidden = !frames.some((frame) => frame.printed[stream]);
    });
    this.player.columns.forEach((column, index) => {
      const first = frames.findIndex((frame) => frame.arrived > index);
      column.lastChild.classList.toggle("wrong", index + 1 === wrongStep);
      column.onclick = () => first >= 0 && this.player.move(() => this.player.goTo(first));
    });
    this.root.classList.remove("closed");
    this.root.classList.toggle("outdated", this.player.box.isNew);
    this.root.scrollIntoView();
  }

  draw({ recording, line, variables }) {
    if (recording !== this.shown) this.begin(recording);
    showLine(this.part(".listing"), line);
    const rows = variables.map(([name, value, hasChanged]) =>
      element("div", { className: hasChanged ? "changed" : "" }, element("dt", {}, name), element("dd", {}, value)),
    );
    this.part(".variables").replaceChildren(...rows);
    scrollWithin(this.part(".variables"), this.part(".variables .changed"));
    scrollWithin(this.part(".tape"), this.part(".tape .current"));

    const framesSoFar = recording.frames.slice(0, this.player.at + 1);
    this.root.querySelectorAll(".printed samp").forEach((text, stream) => {
      text.textContent = framesSoFar.map((frame) => frame.printed[stream]).join("").slice(-MOST_PRINTED);
      text.scrollTop = text.scrollHeight;
    });
  }
}
