// A lesson's player. It opens on a recording, and runs the real class in Python on typed scores.
function startLesson(root) {
  const recording = JSON.parse(root.querySelector("script").textContent);
  const stage = root.querySelector(".stage");
  const listing = root.querySelector(".listing");
  const python = new Python();
  let hasLoaded = false;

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

  async function framesFor({ scores, percent, reading, warning }) {
    player.box.show({ reading: hasLoaded ? reading : player.say("loading"), warning, isBusy: true });
    const { frames } = await python.call("docs._browser.recorders", "record", [recording.name, scores, percent]);
    hasLoaded = true;
    return frames;
  }

  const player = new Player(root, draw, framesFor);
  player.load(recording.scores, recording.frames);
}

document.querySelectorAll(".player.lesson").forEach(startLesson);
