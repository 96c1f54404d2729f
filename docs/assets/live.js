// A lesson's player. It opens on a recording, and runs the real class in Python on typed scores.
function startLesson(root) {
  const recording = JSON.parse(root.querySelector("script").textContent);
  const stage = root.querySelector(".stage");
  const listing = root.querySelector(".listing");
  const python = new Python();
  let hasLoaded = false;

  function draw(frame) {
    stage.innerHTML = frame.picture;
    showLine(listing, frame.line);
  }

  async function framesFor({ scores, percent, reading, warning }) {
    player.box.show({ reading: hasLoaded ? reading : player.say("loading"), warning, isBusy: true });
    const { frames } = await python.call("docs._browser.recorders", "record", [recording.name, scores, percent]).catch(() => {
      throw new Error(player.say("failed"));
    });
    hasLoaded = true;
    return frames;
  }

  const player = new Player(root, draw, framesFor);
  player.load(recording.scores, recording.frames);
}

document.querySelectorAll(".player.lesson").forEach(startLesson);
