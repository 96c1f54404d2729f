from verify.judge.building.preprocessor import compiled_text
from verify.judge.source.files import Source
from verify.judge.source.languages import CPP


def test_the_lines_that_an_if_leaves_out_are_blank(builder):
    lines = ["int f(int a) {", "#if 0", "if (a) {", "#else /* x */", "if (!a) {", "#endif", "} }"]
    text = compiled_text(builder, Source("", "a", CPP, "\n".join(lines)), ())
    assert text.split("\n") == ["int f(int a) {", "", "", "", "if (!a) {", "", "} }"]
