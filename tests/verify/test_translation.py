"""The one catalogue of Chinese sentences, and when it is used."""

import re
import string

import pytest
from babel.messages import extract, pofile
from rich.cells import cell_len

from algorithms.registry import APPROACHES
from tests.support import INPUTS, ROOT, SAMPLE, write
from tests.verify.judge.programs import PYTHON
from tests.verify.judge.support import quick_check
from verify import translation
from verify.bench.plan import FULL
from verify.judge.advice.catalogue import CATALOGUE
from verify.judge.advice.messages import ERRORS, FAULTS, WARNINGS
from verify.judge.advice.programs import COMMENT, lesson_program
from verify.judge.mend.steps import KINDS
from verify.judge.source.languages import LANGUAGES
from verify.problem.models import FLOAT_QUOTAS

# What argparse and the system say when they refuse something.
FROM_ELSEWHERE = (
    "argument %(argument_name)s: %(message)s",
    "invalid choice: %(value)r (choose from %(choices)s)",
    "unrecognized arguments: %s",
    "the following arguments are required: %s",
    "expected one argument",
    "No such file or directory",
    "Permission denied",
    "Is a directory",
    "Not a directory",
    "File exists",
    "File name too long",
    "No space left on device",
    "Read-only file system",
    "Exec format error",
)


def sentences():
    """Return all that can reach `tr`: what is marked in the code, and the texts of the tables."""
    methods = [("**.py", "python"), ("**.html", "jinja2.ext:babel_extract")]
    marked = [
        message
        for folder in ("algorithms", "verify", "docs/_browser", "docs/_generate")
        for _, _, message, *_ in extract.extract_from_dir(
            ROOT / folder, methods, keywords={"tr": None, "later": None}
        )
    ]
    marked += [text for m in CATALOGUE for text in (m.title, m.why, m.hint, m.why_samples_miss)]
    marked += [each.sentence for each in (*ERRORS, *WARNINGS, *FAULTS, *KINDS)]
    for language in LANGUAGES:
        programs = (lesson_program(name, language) for name in (language.usual_approach, "cursor"))
        marked += [said for program in programs for _, said in COMMENT.findall(program)]
    return list(dict.fromkeys(filter(None, [*marked, *FLOAT_QUOTAS, *FROM_ELSEWHERE])))


def placeholders(text):
    return {(name, spec) for _, name, spec, _ in string.Formatter().parse(text) if name is not None}


def test_every_sentence_is_translated_with_the_same_placeholders():
    with translation.CATALOGUE.open("rb") as file:
        chinese = {each.id: each.string for each in pofile.read_po(file) if each.id and each.string}
    may_be_english = {text for each in APPROACHES for text in (each.name, each.idea, each.time)}
    may_be_english |= {work.family for work in FULL.by_family}
    assert set(chinese) - may_be_english == set(sentences()) - may_be_english
    assert [text for text in chinese if placeholders(text) != placeholders(chinese[text])] == []


@pytest.mark.parametrize(
    ("variables", "expected"),
    [({"LANG": "zh_CN.UTF-8"}, "zh"), ({"LANG": "zh_TW", "LC_ALL": "C"}, "en"), ({}, "zh")],
)
def test_the_default_follows_the_locale(monkeypatch, variables, expected):
    monkeypatch.setattr("os.environ", variables)
    monkeypatch.setattr("sys.platform", "win32")
    monkeypatch.setattr("locale.getlocale", lambda: ("Chinese (Simplified)_China", "936"))
    assert translation.of_system() == expected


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
