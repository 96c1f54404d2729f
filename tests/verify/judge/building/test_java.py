import pytest

from tests.verify.judge.programs import JAVA
from tests.verify.judge.support import ONE_INPUT, case

SELF_TEST = 'class Test { public static void main(String[] a) { System.out.print("test"); } }'


@pytest.mark.slow
@pytest.mark.parametrize(
    "source",
    [
        case("TwoMains.java")[0],
        case("TwoMains.java")[0].replace(b"public class", b"class"),
        JAVA.replace("class Buckets", f"{SELF_TEST.replace('Test', 'Main')}\nclass Buckets"),
    ],
    ids=["public", "called Main", "public beside Main"],
)
def test_of_two_mains_the_programs_own_is_run(grade, source):
    assert grade(source, "a.java", **ONE_INPUT).verdict == "AC"
