"""The approach that takes a block at a time."""

from itertools import accumulate

from algorithms.text.language import tr
from docs._browser.canvas import Canvas, Highlights
from docs._browser.recorders.buckets import EMPTY, Buckets
from docs._browser.recorders.recording import SCORES, Line, Recording, Step

FOUR_BLOCKS = [*SCORES, 400, 300, 600, 300, 100, 300, 400, 300, 500, 200, 300, 400, 300, 500]
_SIZE = 6


def _picture(
    recording: Recording, line: Line | None, highlights: Highlights, cutoffs_highlight: str = "seen"
) -> Canvas:
    counts = line.board["_counts"].tolist() if line else EMPTY
    totals = dict(zip(range(len(counts))[::-1], accumulate(counts[::-1]), strict=True))
    canvas = Buckets(recording.scores).draw_scan(counts, highlights, totals, height=290)
    for y, title, name, highlight in (
        (168, tr("block"), "block", "changed"),
        (208, tr("quotas"), "quotas", ""),
        (248, tr("cutoffs"), "cutoffs", cutoffs_highlight),
    ):
        values = line.local[name].tolist() if line and name in line.local else []
        canvas.label(4, y + 18, title, "start")
        row_highlights = dict.fromkeys(range(_SIZE), highlight if values else "empty")
        canvas.row(136, y, values or [""] * _SIZE, row_highlights)
    return canvas


def _find_band(recording: Recording, step: Step) -> Highlights:
    line = step.last("lowest =")
    k, low, count = line.local["quotas"][-1], line.local["lowest"], step.before["_counts"].sum()
    if count < k:
        caption = tr(
            "Scores before the block: {count}. That is too few for its last quota, {k}. So the"
            " band starts at 0.",
            count=count,
            k=k,
        )
    else:
        caption = tr(
            "Before the block, the total reaches its last quota, {k}, at the score {low}. So the"
            " band starts at {low}.",
            k=k,
            low=low,
        )
    recording.add(line, _picture(recording, line, {low: "seen"}), caption)

    line = step.last("np.add.at")
    picture = _picture(recording, line, dict.fromkeys(step.score, "changed"))
    recording.add(line, picture, tr("The whole block is counted in one pass."))

    line = step.last("highest =")
    band = dict.fromkeys(range(low, line.local["highest"] + 1), "seen")
    caption = tr(
        "With the block counted, the total reaches its first quota, {k}, at the score {high}. So"
        " the band ends at {high}.",
        k=line.local["quotas"][0],
        high=max(band),
    )
    recording.add(line, _picture(recording, line, band), caption)
    return band


def vectorized(recording: Recording) -> None:
    caption = tr("Blocks here hold {size} scores.", size=_SIZE)
    recording.start(_picture(recording, None, {}), caption, _block=_SIZE)
    for step in recording.steps(_SIZE):
        line = step.last("quotas =")
        recording.add(
            line, _picture(recording, line, {}), tr("A block arrives. Each step has its own quota.")
        )
        band = _find_band(recording, step)
        line = step.last("cutoffs = np.full_like")
        caption = tr("Each step starts from the bottom of the band, {low}.", low=min(band))
        recording.add(line, _picture(recording, line, band), caption)
        for line in step.every("cutoffs[reached"):
            score = int(line.local["score"])
            totals = line.local["reached"][score] + (line.local["block"] >= score).cumsum()
            caption = tr(
                "Try {score}. The number who scored {score} or more is, step by step, {totals}."
                " Where that reaches the step's quota, its cutoff rises to {score}.",
                score=score,
                totals=", ".join(map(str, totals)),
            )
            recording.add(line, _picture(recording, line, {**band, score: "changed"}), caption)
        line = step.every("return cutoffs")[0]
        picture = _picture(
            recording, line, {**band, **dict.fromkeys(step.cutoff, "answer")}, "answer"
        )
        caption = tr("Nobody has a higher score in the band, so these are the block's cutoffs.")
        recording.add(line, picture, caption, *step.cutoff)
