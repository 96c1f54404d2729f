from verify.judge.source.changes import Draft, Splice


def test_a_draft_keeps_the_originals_line_numbers():
    draft = Draft(("a", "  b", "c(", ")")).changed(
        [Splice(0, 1, "a\nx"), Splice(4, 5, ""), Splice(6, 10, "d")]
    )
    assert draft.lines == ("a\nx", "", "d", "")
    assert [draft.original_line(line) for line in (1, 2, 3, 4)] == [1, 1, 2, 3]
