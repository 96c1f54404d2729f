"""Every small edit of one draft, each with the findings that it would bear out."""

from collections.abc import Sequence
from dataclasses import dataclass

from verify.judge.conclusions.findings import Finding
from verify.judge.repair import compiling, expressions, quota, statements, streams
from verify.judge.repair.kind import Kind
from verify.judge.source.changes import Draft
from verify.judge.source.languages import Language
from verify.judge.source.syntax import Code
from verify.problem.explain import shared_start

# Only a tool's message asks for these. Elsewhere they would make drafts that do not compile.
_ON_REQUEST = (
    compiling.stray_characters, compiling.tabs, compiling.library_names, compiling.headers,
    compiling.name_clashes, compiling.spellings, compiling.missing_marks, expressions.huge_arrays,
)  # fmt: skip
# In the order in which a teacher would think of them.
KINDS = (
    *_ON_REQUEST,
    streams.file_names, streams.closings, streams.commas, streams.windows_formats, streams.formats,
    streams.ampersands, streams.addresses,
    statements.returns, statements.stray_semicolons, statements.loop_steps,
    statements.starting_values, statements.endings,
    expressions.array_sizes, quota.minimum, quota.quotas, streams.separators, streams.extra_words,
    expressions.assignments, expressions.comparisons, expressions.sort_ranges,
    expressions.off_by_one,
    expressions.sort_orders, statements.resets, expressions.types, expressions.conversions,
    streams.one_line_of_scores, statements.missing_statements, expressions.operators,
    expressions.signs, expressions.constants, expressions.swapped_names, statements.braces,
    statements.indentation, statements.bare_elses,
    expressions.other_ends, statements.orders, statements.stray_statements, expressions.variables,
)  # fmt: skip


@dataclass(frozen=True)
class Step:
    kind: Kind
    before: Draft
    after: Draft
    name: str  # The word that it is about.
    clues: tuple[Finding, ...]  # The suspected mistakes that its kind can mend.

    @property
    def lines(self) -> list[int]:
        return self.after.differs_from(self.before)

    @property
    def pointers(self) -> list[Finding]:
        """The clues that name a line which it changes, or the variable that it is about."""
        return [
            clue
            for clue in self.clues
            if set(clue.lines) & set(self.lines) or (clue.name and clue.name == self.name)
        ]

    def leaves(self, warnings: list[Finding], draft: Draft) -> bool:
        """Tell whether a line that it changed still has the kind of fault that it is to mend."""
        return any(
            each.slug == self.kind.mends[0] and draft.original_line(each.lines[0]) in self.lines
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
        return self.kind.is_blunt, not self.pointers, not self.clues, KINDS.index(self.kind), size


def steps_of(draft: Draft, language: Language, findings: Sequence[Finding]) -> list[Step]:
    """The findings have the original's lines. The last that has one is where a tool stopped."""
    stops = [(draft.line_now(each.lines[0]), each.name) for each in findings if each.lines]
    code = Code(draft.text, language, *(stops[-1] if stops else ()))
    steps: dict[Draft, Step] = {}
    for kind in KINDS:
        clues = tuple(each for each in findings if each.slug in kind.mends)
        if language not in kind.languages or (kind in _ON_REQUEST and not clues):
            continue
        for change in filter(None, kind.find(code)):
            step = Step(kind, draft, draft.changed(change), change[0].name, clues)
            # Two kinds may come to the same edit, and then the evidence decides whose it is.
            steps[step.after] = min(steps.get(step.after, step), step, key=lambda each: each.rank)
    steps.pop(draft, None)
    return list(steps.values())
