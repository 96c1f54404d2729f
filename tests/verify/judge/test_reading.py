"""What is read from a source's syntax tree before it is built."""

import pytest

from tests.support import require
from verify.judge.building.builder import Builder
from verify.judge.building.preprocessor import compiled_text
from verify.judge.building.program import Rules
from verify.judge.running.jobs import MB, Limits
from verify.judge.source.files import Source
from verify.judge.source.java_names import java_names
from verify.judge.source.languages import CPP, JAVA, C
from verify.judge.source.syntax import Code

MAIN = "public static void main(String[] a) {}"


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (f"class A {{}} class B {{ {MAIN} }}", ("Main.java", "B")),
        (f"class A {{ {MAIN} }} class Main {{ {MAIN} }}", ("Main.java", "Main")),
        (f"class Main {{ {MAIN} }} final public class B {{ {MAIN} }}", ("B.java", "B")),
        (f"package a.b;\npublic class C {{ public class D {{}} {MAIN} }}", ("C.java", "a.b.C")),
        (
            f'// public class A\nclass B {{ String s = """\n}} class C"""; {MAIN} }}',
            ("Main.java", "B"),
        ),
        ("public class A { int x }", ("A.java", "A")),
    ],
)
def test_the_names_of_a_java_program(text, names):
    assert java_names(Code(text, JAVA)) == names


@pytest.mark.parametrize("language", [C, CPP], ids=str)
def test_directives_are_found_outside_comments_and_strings(language):
    text = """/*
#define NO */
  #  include<stdio.h> // x
#define F(x) #x
int a[] = {
#ifdef A
1, '#',
#else
#include "b.h"
#endif
};
char *s = "\\
#if 0";
"""
    found = [(each.line, each.word, each.argument) for each in Code(text, language).directives]
    assert [each[:2] for each in found] == [
        *((3, "include"), (4, "define"), (6, "ifdef")),
        *((8, "else"), (9, "include"), (10, "endif")),
    ]
    assert [found[at][2] for at in (0, 1, 4)] == ["<stdio.h>", "F", '"b.h"']


@pytest.fixture
def builder(pool):
    require("g++")
    return Builder(pool, Rules())


@pytest.mark.compiler
def test_the_lines_that_an_if_leaves_out_are_blank(builder):
    lines = ["int f(int a) {", "#if 0", "if (a) {", "#else /* x */", "if (!a) {", "#endif", "} }"]
    text = compiled_text(builder, Source("", "a", CPP, "\n".join(lines)), ())
    assert text.split("\n") == ["int f(int a) {", "", "", "", "if (!a) {", "", "} }"]


@pytest.mark.compiler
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
