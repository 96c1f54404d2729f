"""The lessons' small examples, and the sentences around them."""

import re

import pytest

from algorithms.approaches.fenwick import lowbit
from docs._generate.worked_examples import SCORES, counts, fenwick, heaps, sortedlist
from verify.problem import oracle


def rows(text):
    """Return the cells of the example's table, without the head's rule."""
    lines = [line for line in text.splitlines() if line.startswith("| ") and "---" not in line]
    return [line[2:-2].split(" | ") for line in lines]


def in_shapes(text, shape):
    """Return, for each picture, the numbers that stand in this kind of shape."""
    pattern = rf"<{shape} [^>]*/><text [^>]*>(\d+)<"
    return [list(map(int, re.findall(pattern, svg))) for svg in text.split("<svg")[1:]]


def kth_highest(scores, k):
    return sorted(scores)[-k]


def test_the_running_totals_count_those_with_each_score_or_more():
    totals = [str(sum(each >= score for each in SCORES)) for score in range(7, -1, -1)]
    assert rows(counts.bucket())[-1] == ["running total", *totals]
    assert rows(fenwick.prefix_sums())[-1] == ["prefix sum", *totals]
    k, score = re.search(r"place (\d+).*score (\d+)\.", counts.bucket()).groups()
    assert kth_highest(SCORES, int(k)) == int(score)


def test_the_cursor_shows_its_three_cases():
    moves = re.findall(r"\*\*(.*?)\*\* \w+ (\d+)", counts.cursor())
    right = oracle.cutoffs([*SCORES, 5, 6, 1], 50)[-3:]
    assert moves == list(zip(("stays", "moves up", "moves down"), map(str, right), strict=True))


def test_the_blocks_test_passes_just_where_the_cutoff_is_that_high():
    (_, *block), *_, (_, *passes), (_, *cutoffs) = rows(counts.vectorized())
    right = oracle.cutoffs([*SCORES, 5, *map(int, block)], 50)[-len(block) :]
    assert cutoffs == list(map(str, right))
    assert passes == ["yes" if cutoff >= 5 else "no" for cutoff in right]
    assert set(passes) == {"yes", "no"}


@pytest.mark.parametrize(
    ("example", "scores"),
    [(fenwick.tree, SCORES), (fenwick.insert, [*SCORES, 5]), (fenwick.descent, [*SCORES, 5])],
)
def test_each_drawn_cell_holds_the_counts_of_the_buckets_that_the_table_gives(example, scores):
    [numbers] = in_shapes(example(), "rect")
    cells, buckets = numbers[::2], numbers[1::2]
    assert buckets == [scores.count(score) for score in range(7, -1, -1)]
    covered = [list(map(int, row[-1].split(" to "))) for row in rows(fenwick.cells())[1:]]
    assert cells == [sum(buckets[ends[0] - 1 : ends[-1]]) for ends in covered]


def test_the_fenwick_tables():
    assert [row[1] for row in rows(fenwick.lowest_bit(6))[1:]] == [
        "`0110`",
        "`1001`",
        "`1010`",
        "`0010`",
    ]
    assert [row[:2] for row in rows(fenwick.insert())[1:]] == [
        ["3", "2 → 3"],
        ["4", "4 → 5"],
        ["8", "9 → 10"],
    ]
    descent = fenwick.descent()
    assert [row[1:5] for row in rows(descent)[1:]] == [
        ["8", "10", "7", "no"],
        ["4", "5", "7", "yes"],
        ["6", "4", "2", "no"],
        ["5", "1", "2", "yes"],
    ]
    assert f"place 7 is in bucket 6, and its score is {kth_highest([*SCORES, 5], 7)}." in descent


def test_the_lessons_argument_about_the_next_cell():
    for i in range(1, 602):
        assert all(lowbit(i + d) == lowbit(d) <= d for d in range(1, lowbit(i)))
        assert lowbit(i + lowbit(i)) >= 2 * lowbit(i)


@pytest.mark.parametrize(
    ("example", "arrays"),
    [
        (heaps.array, [[10, 20, 60, 50, 40, 70]]),
        (heaps.push, [[10, 20, 60, 50, 40, 70, 30], [10, 20, 30, 50, 40, 70, 60]]),
        (heaps.pop, [[60, 20, 30, 50, 40, 70], [20, 60, 30, 50, 40, 70], [20, 40, 30, 50, 60, 70]]),
    ],
)
def test_a_heaps_tree_and_array_show_each_swap(example, arrays):
    assert in_shapes(example(), "circle") == in_shapes(example(), "rect") == arrays


def test_the_sublists_lengths_lead_to_the_rank():
    text = sortedlist.rank()
    [scores] = in_shapes(text, "rect")
    assert scores == sorted(scores)
    assert in_shapes(text, "circle") == [[12, 5, 7, 3, 2, 4, 3]]
    assert re.findall(r"index (?:is )?(\d+)", text) == ["12", "5", "3", "3"]
    assert "place 4 has the index 12 - 4 = 8" in text
    assert f"The score there is {kth_highest(scores, 4)}." in text
