import re
from dataclasses import replace

from tests.verify.judge.programs import bucket
from tests.verify.judge.support import case, report_on
from verify.judge.conclusions.findings import Finding, Role
from verify.judge.render.wording import failure_rows, to_go_over


def test_chinese_text_is_not_garbled(judge, grade):
    assert "// 桶" in grade(*case("short-gbk-comment.cpp")).source.line(4)
    report = judge(f'print("a{"请输入人数和获奖率" * 30}")', "live.py", shrink_budget=0, extra=())
    rows = dict(failure_rows(report, report.counterexample))
    for label in ("your output", "you printed"):
        assert re.fullmatch("a[请输入人数和获奖率]+( ...)?", rows[label])


def test_a_clipped_output_shows_where_it_differs(judge):
    report = judge(bucket(show='printf(p == 400 ? "%d  " : "%d ", s);'), shrink_budget=0)
    rows = dict(failure_rows(report, report.counterexample))
    assert "  " in rows["your output"]
    assert rows["your output"].startswith(rows["right output"][:40])
    assert len(rows["your output"]) < 200


def test_what_to_teach_tells_kinds_of_slowness_apart_and_counts_compile_errors():
    def slow(student, reason):
        findings = Finding(Role.SLOWNESS, "too-slow"), Finding(Role.SLOWNESS, topic=reason)
        return report_on("", "a.py", *findings, student=student)

    named = report_on("", "a.py", Finding(Role.SOLE_CAUSE, "compile-error"), student="cy")
    broken = [
        replace(each, compile_error="") for each in (named, report_on("", "a.py", student="di"))
    ]
    topics = to_go_over([slow("amy", "It sorts."), slow("bob", "It scans."), *broken])
    assert [(slug, students) for slug, _, students in topics] == [
        ("compile-error", ["cy", "di"]),
        ("too-slow", ["amy"]),
        ("too-slow", ["bob"]),
    ]
    assert topics[1][1] == "The program is too slow. It sorts."
