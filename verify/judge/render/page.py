"""The class's HTML page and each student's sheet, as self-contained files."""

import re
from datetime import date

import jinja2
from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name

from algorithms.text.errors import printable
from algorithms.text.language import tr
from verify import translation
from verify.judge.conclusions.report import ClassResults, Missing, Report
from verify.judge.examining.settings import Settings
from verify.judge.render import wording
from verify.judge.render.blocks import blocks_of
from verify.judge.running.jobs import MB, megabytes
from verify.terminal import readable_name

_START = re.compile(
    rb"<!doctype html>\r?(\n<.*){6}\n<style>\s+:root { color-scheme: light dark; --ink: #1d2430;"
)


def _visible(value: object) -> object:
    if not isinstance(value, str) or isinstance(value, Markup):
        return value
    return wording.as_typed(readable_name(value))


def _coloured_lines(report: Report) -> list[Markup]:
    if not (report.source and report.source.text):
        return []
    lexer = get_lexer_by_name(report.source.language.name, stripnl=False)
    html = highlight(str(_visible(report.source.text)), lexer, HtmlFormatter(nowrap=True))
    return list(map(Markup, html.rstrip("\n").split("\n")))  # Pygments has escaped the text.


def _render(template: str, settings: Settings, **values: object) -> bytes:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__, "."),
        autoescape=True,
        finalize=_visible,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    shared = {"wording": wording, "blocks_of": blocks_of, "tr": tr, "megabytes": megabytes}
    environment.globals |= {**shared, "lang": translation.in_use(), "setting": _setting(settings)}
    return environment.get_template(template).render(values).encode()


def _setting(settings: Settings) -> str:
    limits = settings.limits
    sentences = [
        tr(
            "Judged on {date}, with {seconds:g} s and {size} MB for each run.",
            date=date.today(),
            seconds=limits.seconds,
            size=limits.memory_bytes // MB,
        )
    ]
    if settings.given:
        sentences.append(tr("Only the given inputs were run, so there is no score."))
    elif settings.tests[0].family:
        sentences.append(tr("The 20 tests have the contest's sizes, and are worth 5 points each."))
    else:
        sentences.append(
            tr("The coach's {count} tests all count the same.", count=len(settings.tests))
        )
    if settings.io:
        sentences.append(tr("Input and output: --io {io}.", io=settings.io))
    return " ".join(sentences)


def class_page(results: ClassResults, settings: Settings) -> bytes:
    sizes = [] if settings.given else [len(test.case) for test in settings.tests]
    return _render("class.html", settings, results=results, sizes=sizes)


def sheet(report: Report, settings: Settings, again: str) -> bytes:
    """`again` is the command with which the student can check the next version."""
    values = {"report": report, "source": _coloured_lines(report), "again": again}
    values["highlighted"] = [
        line for each in report.findings if each.sentence for line in each.lines
    ]
    values["needs_coachs_files"] = bool(settings.given or not settings.tests[0].family)
    return _render("sheet.html", settings, student=report.student, **values)


def empty_sheet(absent: Missing, settings: Settings) -> bytes:
    values = {"student": absent.student, "reason": absent.reason, "report": None}
    return _render("sheet.html", settings, **values)


def is_own_page(content: bytes) -> bool:
    """Tell by the way that it starts, which is the same for a class and for a student."""
    return bool(_START.match(content))


def sheet_names(students: list[str]) -> list[str]:
    """Return a file name for each that is valid, and its own, on Windows too.

    >>> sheet_names(["1班/张三", "con", "Li", "li"])
    ['1班_张三.html', '_con.html', 'Li.html', 'li_.html']
    """
    names: dict[str, str] = {}
    for student in students:
        name = re.sub(r'[<>:"/\\|?*]', "_", printable(student))[:70]
        name = re.sub(r"(?i)^(?=\.|(con|prn|aux|nul|com\d|lpt\d)(\.|$))", "_", name)
        while name.lower() in names:
            name += "_"
        names[name.lower()] = f"{name}.html"
    return list(names.values())
