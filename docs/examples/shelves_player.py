"""A player for `shelves.py`. It draws only the buckets."""

from algorithms.text.language import tr
from docs._browser.recorders.buckets import EMPTY, Buckets
from docs._browser.recorders.recording import Recording


def record_shelves(recording: Recording) -> None:
    buckets = Buckets(recording.scores)
    recording.start(buckets.draw(EMPTY, {}), tr("Every bucket starts at 0."))
    for step in recording.steps():
        line = step.last("self.counts[score] += 1")  # Found by how it starts.
        counts = line.board["counts"]  # The board as that line left it.
        caption = tr(
            "{score} arrives, so its bucket goes up by one. The quota is {k}.",
            score=step.score,
            k=step.quota,
        )
        recording.add(line, buckets.draw(counts, {step.score: "changed"}), caption)

        caption = tr(
            "Place {k} has {cutoff}, so that is the cutoff.", k=step.quota, cutoff=step.cutoff
        )
        found = buckets.draw(counts, {step.cutoff: "answer"})
        recording.add(step.last("return"), found, caption, step.cutoff)
