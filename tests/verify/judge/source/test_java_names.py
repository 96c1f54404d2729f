import pytest

from verify.judge.source.java_names import java_names
from verify.judge.source.languages import JAVA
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
