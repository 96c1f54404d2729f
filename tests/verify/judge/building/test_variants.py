import pytest

from verify.judge.building.tool_errors import ToolError
from verify.judge.building.variants import those_that_compile
from verify.judge.running.jobs import MB, Limits
from verify.judge.source.files import Source
from verify.judge.source.languages import CPP, C


@pytest.mark.parametrize(
    ("language", "text"),
    [
        (C, "main() { putchar('}'); /* } */ }\nint after() { return 1; }"),
        (CPP, "#include <cstdio>\n#define rep(i) for (int i = 0; i < 1; i++)\n"
              "int main();\nsigned main() { rep(i) { putchar('}'); } rep(j) j; }"),
    ],
    ids=["no-type", "macros"],
)  # fmt: skip
def test_a_variation_whose_main_has_no_return_ends_well(builder, pool, language, text):
    source = Source("", "a", language, text)
    texts = [text, f"{text}\nint broken = ;", text]
    first, broken, last = builder.compilers[language].variants(source, builder.build(source), texts)
    assert broken is None
    for program in (first, last):
        done = pool.execute(program.command, Limits(5, 256 * MB), readable=program.readable)
        assert (done.status, done.stdout) == (0, b"}")


def test_the_next_way_is_tried_when_the_compiler_blames_no_variation():
    def refuse(texts):
        raise ToolError("", "unrecognized command-line option")

    assert those_that_compile(["a", "b"], refuse, dict) == ["a", "b"]
    assert those_that_compile(["a", "b"], refuse, refuse) == [None, None]
