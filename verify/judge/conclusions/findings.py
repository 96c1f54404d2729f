"""What can be said of a program, how well each thing is known, and which of them stand."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import IntEnum, auto

from verify.judge.source.drafts import Draft


class Evidence(IntEnum):
    """From the weakest to the strongest."""

    GUESS = auto()  # Only the source suggests it. It is worded as a guess, and names no mistake.
    TOOL = auto()  # A compiler, a sanitizer or a traceback says so.
    EXPERIMENT = auto()  # It was seen in a run, or a model prints the same.
    EDIT = auto()  # An edit mends the program.


class Role(IntEnum):
    """In the order in which a student is told."""

    SOLE_CAUSE = auto()  # It makes every run fail, so whatever else goes wrong is its effect.
    CAUSE = auto()
    SYMPTOM = auto()  # What is seen to go wrong, which many causes could bring about.
    OUTCOME = auto()  # What came of the search for an edit.
    SLOWNESS = auto()
    WARNING = auto()  # It costs no points here. Its slug is a warning's, and not a mistake's.
    NOTE = auto()


@dataclass(frozen=True)
class Edit:
    """One whole line of the original, and what it becomes."""

    line: int
    old: str
    new: str


@dataclass(frozen=True)
class Finding:
    role: Role
    slug: str = ""
    sentence: str = ""  # Without one, it only names its mistake.
    lines: tuple[int, ...] = ()  # The first is the one that the sentence is about.
    evidence: Evidence = Evidence.EXPERIMENT
    edits: tuple[Edit, ...] = ()
    name: str = ""  # The word in the source that it is about.
    topic: str = ""  # Which kind of slowness it is, for the class's list of what to teach.
    code: str = ""  # What its advice comes to, in the student's language.

    @property
    def is_fault(self) -> bool:
        """Whether it is about a wrong answer, a crash or a compile error."""
        return self.role <= Role.SYMPTOM

    def in_original(self, draft: Draft) -> "Finding":
        """Return this finding about a draft, with the lines of the student's own text."""
        return replace(self, lines=tuple(map(draft.original_line, self.lines)))


def note(sentence: str, evidence: Evidence = Evidence.EXPERIMENT) -> Finding:
    return Finding(Role.NOTE, sentence=sentence, evidence=evidence)


def conclude(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    """Return the findings that stand, by their role and then with the best evidence first."""
    standing = list(dict.fromkeys(findings))
    if any(each.role is Role.SOLE_CAUSE for each in standing):
        standing = [each for each in standing if not _is_effect(each)]
    if any(each.evidence is Evidence.EDIT for each in standing):
        # The mended program has no fault left, so the edits account for all of them.
        standing = [
            each for each in standing if each.evidence is Evidence.EDIT or not each.is_fault
        ]
    causes = [e for e in standing if e.role is Role.CAUSE and e.evidence > Evidence.GUESS]
    if causes:
        # A symptom is now worth showing only for a line that no cause has.
        explained = {line for cause in causes for line in cause.lines}
        standing = [
            replace(each, slug="") if each.role is Role.SYMPTOM else each
            for each in standing
            if each.role is not Role.SYMPTOM or not explained.issuperset(each.lines)
        ]
    return tuple(sorted(standing, key=lambda each: (each.role, -each.evidence)))


def _is_effect(finding: Finding) -> bool:
    """Tell whether a sole cause could have brought this about."""
    if finding.role is Role.SOLE_CAUSE or finding.evidence is Evidence.EDIT:
        return False
    return finding.is_fault or finding.evidence is Evidence.TOOL
