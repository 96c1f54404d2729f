"""An invariant that cannot fail would check nothing."""

import pytest

import algorithms
from algorithms.contest import SAMPLES


@pytest.mark.parametrize(
    ("name", "damage"),
    [
        ("resort", lambda board: board._ranking.reverse()),
        ("resort", lambda board: board._ranking.pop()),
        ("insertion", lambda board: board._ranking.reverse()),
        ("insertion", lambda board: board._ranking.pop()),
        ("bucket", lambda board: board._counts.__setitem__(7, 1)),
        ("sortedlist", lambda board: board._scores.pop()),
        ("sortedlist", lambda board: board._scores._lists[0].reverse()),
        ("fenwick", lambda board: board._tree.__setitem__(3, 1)),
        ("fenwick", lambda board: board._tree.__setitem__(512, 99)),
        ("heaps", lambda board: board._top.pop()),
        ("heaps", lambda board: board._rest.pop()),
        ("heaps", lambda board: board._top.sort(reverse=True)),
        ("heaps", lambda board: board._rest.__setitem__(0, -600)),
        ("heaps", lambda board: vars(board).update(_top=[], _rest=[0] * 10)),
        ("vectorized", lambda board: board._counts.__setitem__(7, 1)),
        ("cursor", lambda board: board._occupied.append(600)),
        ("cursor", lambda board: board._counts.__setitem__(0, 2)),
        ("cursor", lambda board: setattr(board, "_above", 5)),
        ("cursor", lambda board: vars(board).update(_cursor=-1, _above=0)),
    ],
)
def test_damage_is_noticed(name, damage):
    percent, scores, _ = SAMPLES[0]
    board = algorithms.create(name, percent)
    board.extend(scores)
    board.check_invariant()
    damage(board)
    with pytest.raises(AssertionError):
        board.check_invariant()
