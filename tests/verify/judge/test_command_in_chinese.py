"""`check --lang zh`."""

import re

import pytest
from rich.cells import cell_len

from tests.support import INPUTS, SAMPLE, write
from tests.verify.judge.programs import PYTHON
from tests.verify.judge.support import quick_check


@pytest.mark.slow
def test_reports_in_chinese_line_up_and_keep_their_codes(tmp_path):
    write(tmp_path, {"c/欧阳小明.py": "print(0)", "c/amy.py": PYTHON, "t/1.in": SAMPLE})
    files = ("--csv", "r.csv", "--html", "r.html", "--sheets", "s")
    output = quick_check("c", "--tests", "t", "--lang", "zh", *files, cwd=tmp_path).stdout
    head, _, amy, ouyang = output.splitlines()[:4]
    starts = [
        cell_len(row[: row.index(word)])
        for row, word in ((head, "结果"), (amy, "AC"), (ouyang, "WA"))
    ]
    assert len(set(starts)) == 1
    for page in ("r.html", "s/欧阳小明.html"):
        assert "答案错误 (WA)" in (tmp_path / page).read_text("utf-8")
    assert (tmp_path / "r.csv").read_text("utf-8-sig").startswith('"student","path","score"')


@pytest.mark.parametrize(
    ("arguments", "environment"),
    [
        ([], {}),
        (["a.cpp", "--json"], {"PATH": "", "CXX": ""}),
        (["a.cpp", "--json"], {"CXX": "无"}),
        (["a.cpp", "--csv", "a.py"], {}),
        (["a.cpp", "--compile-flags", "'"], {}),
        (["a.py", "--time-limit", "0"], {}),
        (["a.py", "--memory-limit", "1"], {}),
        (["a.py", "--io", "无"], {}),
        (["a.py", "--无"], {}),
        (["a.py", "--csv"], {}),
        (["a.py", "--csv", "新/"], {}),
        (["a.py", "--sheets", "a.cpp"], {}),
        (["a.py", "--input", "无"], {}),
        (["a.py", "--tests", "a.py"], {}),
        *((["a.py", "--input", path.name], {}) for path in sorted((INPUTS / "refuse").iterdir())),
    ],
)
@pytest.mark.usefixtures("unknown_tools")
def test_a_refusal_is_in_chinese(tmp_path, arguments, environment):
    write(tmp_path, {path.name: path.read_bytes() for path in (INPUTS / "refuse").iterdir()})
    write(tmp_path, {"a.py": PYTHON, "a.cpp": ""})
    result = quick_check("--lang=zh", *arguments, cwd=tmp_path, **environment)
    assert (result.returncode, result.stderr[:3]) == (2, "错误：")
    without_commands = re.sub("python -m verify( check)?|'.*?'", "", result.stderr)
    assert not re.search("[a-z]{2} [a-z]{2}", without_commands)
