// "Your turn": the editor, and a view of what docs/_browser/your_turn/feedback.py returns.
const FEEDBACK = "docs._browser.your_turn.feedback";
const STEPPING = "docs._browser.your_turn.stepping";
const SILENT_SECONDS = 2; // Python gives a sign of life ten times a second, unless it is stuck.

function labelled(rows) {
  return rows.flatMap(([label, value]) => [element("dt", {}, label), element("dd", {}, value)]);
}

class Turn {
  constructor(root) {
    this.part = (selector) => root.querySelector(selector);
    Object.assign(this, JSON.parse(this.part("script").textContent));
    this.python = new Python();
    this.counter = new Python(); // A slow count of steps must not hold up the next verdict.
    this.drafts = new Drafts(() => (this.part(".problem").textContent = this.words.unsaved));
    this.stepper = new Stepper(document.querySelector(".player.stepper"), (input) => this.record(input));
    this.languageLinks = document.querySelectorAll(".md-select__link");
    this.running = []; // A Python for each call that Stop would end.
    this.editor = this.makeEditor();

    this.part("select").onchange = (event) => this.open(event.target.value);
    this.part(".again").onclick = () => this.startAgain();
    this.part(".verify").onclick = () => this.verify();
    this.part(".stop").onclick = () => this.running.forEach((python) => python.stop());
    this.part(".download").onclick = () => this.download();
    this.languageLinks.forEach((link) => link.addEventListener("click", () => this.drafts.noteAsShared(this.name)));
    // Another tab, or a later visit before Back, may have changed the draft.
    window.onstorage = window.onpageshow = () => this.showDraft();

    const wanted = [new URLSearchParams(location.search).get("start"), this.drafts.get("last"), "empty"];
    const name = wanted.find((each) => Object.hasOwn(this.starters, each));
    this.drafts.receive(name, location.hash.slice(1), () => confirm(this.words.replace));
    this.open(name);
    this.loadPython();
  }

  makeEditor() {
    const editor = ace.edit(this.part(".editor"), {
      mode: "ace/mode/python",
      newLineMode: "unix",
      minLines: 14,
      maxLines: 28,
      wrap: true,
      showPrintMargin: false,
      showFoldWidgets: false,
      enableKeyboardAccessibility: true,
      textInputAriaLabel: this.words.editor,
    });
    // These would load further scripts. Without them, the keys do what they do on any page.
    editor.commands.removeCommands(["find", "replace", "showSettingsMenu", "openCommandPalette", "gotoline"]);
    editor.commands.removeCommands(["goToNextError", "goToPreviousError"]);
    this.part(".ace_gutter").tabIndex = -1; // It holds only the line numbers.
    editor.commands.addCommand({
      name: "verify",
      bindKey: { win: "Ctrl-Enter", mac: "Command-Enter|Ctrl-Enter" },
      exec: () => this.verify(),
    });
    editor.on("change", () => {
      if (!this.isShowingDraft) this.drafts.set(this.name, editor.getValue());
      this.updateLanguageLinks();
      this.stepper.outdate();
      this.highlightLine(0);
      this.part(".verdict").classList.add("outdated");
      this.part(".steps").hidden = true;
    });
    return editor;
  }

  open(name) {
    this.name = this.part("select").value = name;
    this.drafts.set("last", name);
    history.replaceState(null, "", `?start=${name}${location.hash.startsWith("#draft=") ? "" : location.hash}`);
    this.stepper.close();
    this.part(".task").textContent = this.starters[name].task;
    this.part(".verdict").replaceChildren();
    this.part(".command").hidden = true;
    this.showDraft();
    this.editor.scrollToRow(this.editor.getValue().split("\n").findIndex((line) => line.startsWith("class ")));
  }

  showDraft() {
    const text = this.drafts.get(this.name) ?? this.starters[this.name].code;
    this.isShowingDraft = true;
    if (text !== this.editor.getValue()) this.editor.session.setValue(text);
    this.isShowingDraft = false;
    this.updateLanguageLinks();
  }

  updateLanguageLinks() {
    for (const link of this.languageLinks) {
      link.search = `start=${this.name}`;
      if (link.hreflang !== document.documentElement.lang) link.hash = this.drafts.fragmentFor(this.name);
    }
  }

  startAgain() {
    const { code } = this.starters[this.name];
    if (code !== this.editor.getValue() && confirm(this.words.again)) this.editor.setValue(code, -1); // Undo works.
  }

  async loadPython() {
    this.part(".reading").textContent = this.words.loading;
    const hasLoaded = await this.python.load().then(() => true, () => false);
    this.part(".reading").textContent = hasLoaded ? this.words.ready : "";
    if (!hasLoaded) this.part(".problem").textContent = this.words.failed;
    return hasLoaded;
  }

  async verify() {
    if (this.isBusy) return;
    this.isBusy = true;
    this.part(".verdict").replaceChildren();
    this.part(".steps").hidden = true;
    const hasPython = await this.loadPython();
    const source = this.editor.getValue();
    const verdict = hasPython && (await this.verdictOn(source));
    this.isBusy = false;
    if (!verdict) return;
    this.showVerdict(verdict, source === this.editor.getValue());
    this.loadPython();
    if (verdict.has_passed && verdict.is_a_class && source === this.editor.getValue()) this.countSteps(source);
  }

  async verdictOn(source) {
    this.part(".reading").textContent = this.words.busy;
    try {
      return await this.run(this.python, FEEDBACK, "verify", [source]);
    } catch (error) {
      return { title: this.words.stopped, sentence: this.whyItEnded(error), line: error.line, rows: [] };
    }
  }

  async record({ scores, percent }) {
    if (!(await this.loadPython())) return { problem: this.words.failed };
    const source = this.editor.getValue();
    try {
      return { source, ...(await this.run(this.python, STEPPING, "record", [source, scores, percent])) };
    } catch (error) {
      this.loadPython();
      return { problem: this.whyItEnded(error) };
    }
  }

  // Runs the learner's code, with Stop enabled meanwhile.
  async run(python, module, name, values) {
    this.running.push(python);
    this.part(".stop").disabled = false;
    try {
      return await python.call(module, name, values, SILENT_SECONDS);
    } finally {
      this.running.splice(this.running.indexOf(python), 1);
      this.part(".stop").disabled = !this.running.length;
    }
  }

  whyItEnded(error) {
    if (error instanceof PythonStopped) return this.words.interrupted;
    return error instanceof PythonHung ? this.words.hung : this.words.died;
  }

  showVerdict({ title, has_passed, line, sentence, advice, rows, input, count }, isCurrent) {
    const where = element("button", { onclick: () => this.goToLine(line) }, this.words.line.replace("{line}", line));
    const href = `index.html?${new URLSearchParams({ input })}`;
    const parts = [
      element("h3", {}, title),
      sentence && element("p", {}, ...(line ? [where, " "] : []), sentence),
      advice && element("p", { className: "advice" }, advice),
      element("dl", {}, ...labelled(rows)),
      input && element("p", {}, element("button", { onclick: () => this.stepper.open(input) }, this.words.step)),
      input && count <= this.mostPlayed && element("p", {}, element("a", { href }, this.words.play)),
    ];
    const panel = this.part(".verdict");
    panel.className = `verdict ${has_passed ? "passed" : "failed"} ${isCurrent ? "" : "outdated"}`;
    panel.replaceChildren(...parts.filter(Boolean));
    panel.firstChild.scrollIntoView({ block: "nearest" });
    if (isCurrent) this.highlightLine(line);
  }

  highlightLine(line) {
    const { session } = this.editor;
    session.removeMarker(this.marker);
    if (!line) return;
    this.marker = session.addMarker(new ace.Range(line - 1, 0, line - 1, Infinity), "at-fault", "fullLine");
    this.editor.scrollToLine(line - 1, true);
  }

  goToLine(line) {
    this.editor.gotoLine(line, Infinity);
    this.editor.focus();
    this.part(".editor").scrollIntoView({ block: "nearest" });
  }

  async countSteps(source) {
    const shown = (steps) => Number(steps.toPrecision(3)).toLocaleString("en");
    const show = (own) => {
      const lessons = Object.entries(this.steps).map(([name, steps]) => [name, shown(steps)]);
      this.part(".steps dl").replaceChildren(...labelled([[this.words.yours, own], ...lessons]));
    };
    show(this.words.counting);
    this.part(".steps").hidden = false;
    const values = [source, this.counted.scores, this.counted.percent];
    const steps = await this.run(this.counter, FEEDBACK, "count_steps", values).catch(() => null);
    if (source === this.editor.getValue()) show(steps === null ? this.words.uncounted : shown(steps));
  }

  async download() {
    const source = this.editor.getValue();
    const unnamed = ["live.py", ""]; // The code can be saved even where Python does not load.
    const [download, command, sentence] = await this.python.call(FEEDBACK, "download", [source]).catch(() => unnamed);
    element("a", { download, href: URL.createObjectURL(new Blob([source], { type: "text/x-python" })) }).click();
    this.part(".command").replaceChildren(sentence, " ", element("code", {}, command));
    this.part(".command").hidden = !command;
  }
}

document.querySelectorAll(".turn").forEach((root) => loadScript("editor.js").then(() => new Turn(root)));
