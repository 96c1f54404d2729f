from verify.judge.source.changes import EditedSource, Splice


def test_an_edited_source_keeps_the_originals_line_numbers():
    version = EditedSource(("a", "  b", "c(", ")")).changed(
        [Splice(0, 1, "a\nx"), Splice(4, 5, ""), Splice(6, 10, "d")]
    )
    assert version.lines == ("a\nx", "", "d", "")
    assert [version.original_line(line) for line in (1, 2, 3, 4)] == [1, 1, 2, 3]
