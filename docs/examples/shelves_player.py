"""A player for `shelves.py`. It draws only the buckets."""

from algorithms.text.language import tr
from docs.figures.canvas import Canvas, Marks
from docs.figures.recorders.recording import MAX_BUCKET, Recording


def picture(counts: list[int], marks: Marks) -> Canvas:
    canvas = Canvas(height=130)
    canvas.buckets(counts[: MAX_BUCKET + 1], marks)
    return canvas


def record_shelves(recording: Recording) -> None:
    recording.start(picture([0] * (MAX_BUCKET + 1), {}), tr("Every bucket starts at 0."))
    for step in recording.steps():
        line = step.last("self.counts[score] += 1")  # Found by how it starts.
        counts = line.board["counts"]  # The board as that line left it.
        caption = tr(
            "{score} arrives, so its bucket goes up by one. The quota is {k}.",
            score=step.score,
            k=step.quota,
        )
        recording.add(line, picture(counts, {step.score: "changed"}), caption)

        caption = tr(
            "Place {k} has {cutoff}, so that is the cutoff.", k=step.quota, cutoff=step.cutoff
        )
        found = picture(counts, {step.cutoff: "answer"})
        recording.add(step.last("return"), found, caption, step.cutoff)
