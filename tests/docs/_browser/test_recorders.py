"""The recorders, on any input that a reader may type."""

import json
import logging
import random
import re
from functools import cache

import pytest

from algorithms.contest import MAX_SCORE
from docs._browser.canvas import WIDTH
from docs._browser.recorders import RECORDERS, record
from docs._browser.recorders.blocks import FOUR_BLOCKS
from docs._browser.recorders.recording import MOST_SCORES
from docs._generate import npm, players
from docs._generate.your_turn import workbench
from tests.support import LESSONS
from verify.problem import oracle


@cache
def recordings(name):
    draw, top = random.Random(0), MAX_SCORE
    rising = [top * at // (MOST_SCORES - 1) for at in range(MOST_SCORES)]
    ends = [rising, rising[::-1], [top] * MOST_SCORES, [0], [1, 599, 598, 88, 89]]
    inputs = [(scores, percent) for scores in ends for percent in (1, 100)]
    for _ in range(25):
        values = draw.sample(range(top + 1), MOST_SCORES)
        inputs.append((draw.choices(values, k=draw.randint(1, MOST_SCORES)), draw.randint(1, 100)))
    return [(*each, json.loads(record(name, *each))["frames"]) for each in inputs]


def slow_if_bucket(name, *more):
    """Recording bucket's player takes seconds. Any other player is checked by plain `pytest`."""
    return pytest.param(name, *more, marks=pytest.mark.slow if name == "bucket" else ())


@pytest.mark.parametrize("name", [slow_if_bucket(name) for name in RECORDERS])
def test_every_frame_has_right_cutoffs_a_listed_line_and_room_for_its_shapes(name):
    listed = set(map(int, re.findall(r'<li value="(\d+)"', players._listing(name))))
    for scores, percent, frames in recordings(name):
        assert frames[-1]["cutoffs"] == oracle.cutoffs(scores, percent)
        for frame in frames:
            assert frame["line"] in listed
            height = int(re.search(r'viewBox="0 0 \d+ (\d+)', frame["picture"])[1])
            for x, y in re.findall(r' c?x="(.*?)" c?y="(.*?)"', frame["picture"]):
                assert 0 <= float(x) < WIDTH
                assert 0 <= float(y) < height


# A caption's words, what must then be so, and how the highlighted line starts.
CLAIMS = [
    (
        "insertion",
        r"The (\d+) in place \d+ is lower than the new (\d+)",
        int.__lt__,
        "ranking[gap]",
    ),
    (
        "insertion",
        r"The (\d+) in place \d+ is not lower than the new (\d+)",
        int.__ge__,
        "ranking[",
    ),
    ("bucket", r"total is (\d+)\. That is less than the quota of (\d+)", int.__lt__, "reached"),
    ("cursor", r"Only (\d+) scored .* less than the quota of (\d+)", int.__lt__, "cursor -="),
    ("fenwick", r"count: (\d+)\. Cell \d+ holds only (\d+)", int.__gt__, "k -="),
    ("fenwick", r"count: (\d+)\. Cell \d+ holds (\d+), which is enough", int.__le__, "if cell"),
    ("fenwick", r"no cell (\d+), since the last is (\d+)", int.__gt__, "if cell"),
    ("heaps", r"(\d+) beats (\d+)", int.__gt__, "loser ="),
    (
        "vectorized",
        r"block: (\d+)\. That is too few for its last quota, (\d+)",
        int.__lt__,
        "lowest",
    ),
]


@pytest.mark.parametrize(
    ("name", "pattern", "holds", "code"), [slow_if_bucket(*claim) for claim in CLAIMS]
)
def test_a_captions_comparison_is_true_and_its_line_is_highlighted(name, pattern, holds, code):
    lines = (LESSONS / f"{name}.py").read_text().split("\n")
    frames = [frame for _, _, frames in recordings(name) for frame in frames]
    claims = [(match, frame) for frame in frames if (match := re.search(pattern, frame["caption"]))]
    assert claims
    for match, frame in claims:
        assert holds(int(match[1]), int(match[2])), frame["caption"]
        assert lines[frame["line"] - 1].strip().startswith(code)


def frames_with_scores_so_far(name):
    for scores, _, frames in recordings(name):
        for frame in frames:
            yield scores[: frame["arrived"]], frame


def between(scores, lowest, highest):
    return sum(int(lowest) <= score <= int(highest) for score in scores)


def test_a_run_of_buckets_that_is_called_empty_is_empty():
    pattern = r"the (\d+) buckets from (\d+) down to (\d+)\. All are empty, so the total is (\d+)"
    runs = 0
    for scores, frame in frames_with_scores_so_far("bucket"):
        for match in re.finditer(pattern, frame["caption"]):
            length, first, last, total = map(int, match.groups())
            assert (length, between(scores, last, first)) == (first - last + 1, 0)
            assert total == between(scores, last, MAX_SCORE)
            runs += 1
    assert runs > 100


@pytest.mark.parametrize("name", ["bucket", "cursor"])
def test_the_drawn_buckets_hold_every_score_so_far(name):
    pattern = r'>(\d+)</text><text [^>]*class="tight">(\d+)<'  # A count, and its score.
    for scores, frame in frames_with_scores_so_far(name):
        buckets = re.findall(pattern, frame["picture"])
        drawn = [int(score) for count, score in buckets for _ in range(int(count))]
        assert drawn == sorted(scores, reverse=True)


def test_a_drawn_cell_counts_the_scores_that_stand_beside_it():
    text = r"</text><text [^>]*>"
    pattern = rf'class="">(\d+){text}(\d+){text}(\d+)(?:–(\d+))?<'  # Count, cell and scores.
    for scores, frame in frames_with_scores_so_far("fenwick"):
        rows = re.findall(pattern, frame["picture"])
        assert rows
        for count, _, highest, lowest in rows:
            assert int(count) == between(scores, lowest or highest, highest)
        for cell, count in re.findall(r"Cell (\d+) holds (?:only )?(\d+)", frame["caption"]):
            assert (count, cell) in [row[:2] for row in rows]


def test_a_band_starts_at_a_real_cutoff_only_if_there_is_one():
    captions = [
        frame["caption"] for frame in json.loads(record("vectorized", FOUR_BLOCKS))["frames"]
    ]
    starts = [caption for caption in captions if "band starts" in caption]
    assert ["too few" in caption for caption in starts] == [True, True, False, False]


@pytest.mark.parametrize(("data", "cause"), [(None, "needs npm"), (b"other", "wrong hash")])
def test_a_build_without_pyodide_says_so_and_has_the_recordings(
    tmp_path, monkeypatch, caplog, data, cause
):
    monkeypatch.setattr(npm, "_CACHE", tmp_path)
    if data:
        npm.PYODIDE.path.write_bytes(data)
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(npm, "is_available", npm.is_available.__wrapped__)
    with caplog.at_level(logging.INFO):
        html = players.player("heaps")
    assert cause in caplog.text
    assert "it has no Verify" in workbench()
    assert ("<form" in html, "built without Python" in html, "frames" in html) == (
        False,
        True,
        True,
    )
