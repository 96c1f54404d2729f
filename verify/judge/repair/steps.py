"""Lists every small edit of a source, each with the findings that suggest it."""

from collections.abc import Sequence
from dataclasses import dataclass

from verify.judge.conclusions.findings import Finding
from verify.judge.repair import (
    arrays,
    compiling,
    expressions,
    names,
    numbers,
    quota,
    sorting,
    statements,
    streams,
)
from verify.judge.repair.kind import EditKind
from verify.judge.source.changes import EditedSource
from verify.judge.source.languages import Language
from verify.judge.source.syntax import Code
from verify.problem.explain import shared_start

# Only a tool's message asks for these. Elsewhere their edits would not compile.
_ON_REQUEST = (
    compiling.stray_characters, compiling.tabs, compiling.library_names, compiling.headers,
    compiling.name_clashes, compiling.spellings, compiling.missing_punctuation,
    arrays.huge_arrays,
)  # fmt: skip
# In the order in which a teacher would think of them.
KINDS = (
    *_ON_REQUEST,
    streams.file_names, streams.closings, streams.commas, streams.windows_formats, streams.formats,
    streams.ampersands, streams.addresses,
    statements.returns, statements.stray_semicolons, statements.loop_steps,
    statements.starting_values, statements.endings,
    arrays.array_sizes, quota.minimum, quota.quotas, streams.separators, streams.extra_words,
    expressions.assignments, expressions.comparisons, numbers.sort_ranges,
    numbers.off_by_one,
    sorting.sort_orders, statements.resets, expressions.types, expressions.conversions,
    streams.one_line_of_scores, statements.missing_statements, expressions.operators,
    expressions.signs, numbers.constants, names.swapped_names, statements.braces,
    statements.indentation, statements.bare_elses,
    sorting.other_ends, statements.orders, statements.stray_statements, names.variables,
)  # fmt: skip


@dataclass(frozen=True)
class EditStep:
    kind: EditKind
    before: EditedSource
    after: EditedSource
    name: str  # The word that it is about.
    findings: tuple[Finding, ...]  # The suspected mistakes that its kind can fix.

    @property
    def lines(self) -> list[int]:
        return self.after.differs_from(self.before)

    @property
    def findings_at_edit(self) -> list[Finding]:
        """The findings that name a line or a variable that this edit changes."""
        return [
            finding
            for finding in self.findings
            if set(finding.lines) & set(self.lines) or (finding.name and finding.name == self.name)
        ]

    def leaves(self, warnings: list[Finding], version: EditedSource) -> bool:
        """Tell whether a line that it changed still has the kind of fault that it is to fix."""
        return any(
            each.slug == self.kind.fixes[0] and version.original_line(each.lines[0]) in self.lines
            for each in warnings
        )

    @property
    def rank(self) -> tuple[bool, bool, bool, int, int]:
        """A teacher prefers an exact edit, one that the evidence points to, and a small one."""
        size = 0
        for line in self.lines:
            pair = [self.before.lines[line - 1], self.after.lines[line - 1]]
            rests = [text[shared_start(*pair) :][::-1] for text in pair]
            size += sum(map(len, rests)) - 2 * shared_start(*rests)
        return (
            self.kind.may_work_by_luck,
            not self.findings_at_edit,
            not self.findings,
            KINDS.index(self.kind),
            size,
        )


def steps_of(
    version: EditedSource, language: Language, findings: Sequence[Finding]
) -> list[EditStep]:
    """The findings have the original's lines. The last that has one is where a tool stopped."""
    stops = [(version.line_now(each.lines[0]), each.name) for each in findings if each.lines]
    code = Code(version.text, language, *(stops[-1] if stops else ()))
    steps: dict[EditedSource, EditStep] = {}
    for kind in KINDS:
        matching = tuple(each for each in findings if each.slug in kind.fixes)
        if language not in kind.languages or (kind in _ON_REQUEST and not matching):
            continue
        for change in filter(None, kind.find(code)):
            step = EditStep(kind, version, version.changed(change), change[0].name, matching)
            # Two kinds may come to the same edit, and then the evidence decides whose it is.
            steps[step.after] = min(steps.get(step.after, step), step, key=lambda each: each.rank)
    steps.pop(version, None)
    return list(steps.values())
