"""The report as one HTML page that needs nothing else."""

import jinja2

from algorithms.text.errors import printable
from verify.console.terminal import readable_name
from verify.judge.render import story
from verify.judge.report import Report


def _visible(value: object) -> object:
    if not isinstance(value, str):
        return value
    return "\n".join(map(printable, readable_name(value).split("\n")))


def as_html(reports: list[Report], empty_folders: list[str]) -> bytes:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__, "."),
        autoescape=True,
        finalize=_visible,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    page = environment.get_template("page.html").render(
        reports=reports,
        columns=max((report.tests for report in reports), key=len),
        empty_folders=empty_folders,
        story=story,
    )
    return page.encode()
