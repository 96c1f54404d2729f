"""The recorders, on any input that a reader may type."""

import json
import logging
import random
import re

import pytest

from docs.figures import players, runtime
from docs.figures.canvas import WIDTH
from docs.figures.recorders import RECORDERS, record
from docs.figures.recorders.blocks import FOUR_BLOCKS
from docs.figures.recorders.recording import MOST_SCORES
from docs.figures.turn.page import workbench
from tests.support import LESSONS
from verify.problem import oracle


def recordings(name):
    draw, top = random.Random(0), RECORDERS[name][1]
    rising = [top * at // (MOST_SCORES - 1) for at in range(MOST_SCORES)]
    ends = [rising, rising[::-1], [top] * MOST_SCORES, [0]]
    inputs = [(scores, percent) for scores in ends for percent in (1, 100)]
    for _ in range(25):
        inputs.append((draw.choices(rising, k=draw.randint(1, MOST_SCORES)), draw.randint(1, 100)))
    return [(*each, json.loads(record(name, *each))["frames"]) for each in inputs]


@pytest.mark.parametrize("name", RECORDERS)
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


# A caption's words, what must then be so, and how the marked line starts.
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
    ("cursor", r"Only (\d+) scored .* less than the quota of (\d+)", int.__lt__, "self._cursor -="),
    ("fenwick", r"count: (\d+)\. Cell \d+ holds only (\d+)", int.__gt__, "k -="),
    ("fenwick", r"count: (\d+)\. Cell \d+ holds (\d+), which is enough", int.__le__, "if cell"),
    ("heaps", r"(\d+) beats (\d+)", int.__gt__, "loser ="),
    (
        "vectorized",
        r"block: (\d+)\. That is too few for its last quota, (\d+)",
        int.__lt__,
        "lowest",
    ),
]


@pytest.mark.parametrize(("name", "pattern", "holds", "code"), CLAIMS)
def test_a_captions_comparison_is_true_and_its_line_is_marked(name, pattern, holds, code):
    lines = (LESSONS / f"{name}.py").read_text().split("\n")
    frames = [frame for _, _, frames in recordings(name) for frame in frames]
    claims = [(match, frame) for frame in frames if (match := re.search(pattern, frame["caption"]))]
    assert claims
    for match, frame in claims:
        assert holds(int(match[1]), int(match[2])), frame["caption"]
        assert lines[frame["line"] - 1].strip().startswith(code)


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
    monkeypatch.setattr(runtime, "_CACHE", tmp_path)
    if data:
        runtime.PYODIDE.path.write_bytes(data)
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(runtime, "is_available", runtime.is_available.__wrapped__)
    with caplog.at_level(logging.INFO):
        html = players.player("heaps")
    assert cause in caplog.text
    assert "it has no Verify" in workbench()
    assert ("<form" in html, "built without Python" in html, "frames" in html) == (
        False,
        True,
        True,
    )
