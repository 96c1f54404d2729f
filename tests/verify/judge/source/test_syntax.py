import pytest

from verify.judge.source.languages import CPP, C
from verify.judge.source.syntax import Code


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
