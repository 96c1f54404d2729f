"""Findings about a program, the evidence for each, and the choice of which to report."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import IntEnum, auto

from verify.judge.source.changes import EditedSource


class Evidence(IntEnum):
    """From the weakest to the strongest."""

    TOOL = auto()  # A compiler, a sanitizer or a traceback says so.
    EXPERIMENT = auto()  # The judge saw it in a run, or a model prints the same.
    EDIT = auto()  # An edit fixes the program.


class Role(IntEnum):
    """In the order in which a student is told. The failing input comes after the outcome."""

    SOLE_CAUSE = auto()  # It makes every run fail, so whatever else goes wrong is its effect.
    SHAPE = auto()  # The output is not n numbers on one line.
    CAUSE = auto()
    SYMPTOM = auto()  # What is seen to go wrong, which many causes could bring about.
    OUTCOME = auto()  # What came of the search for an edit.
    ALSO_SEEN = auto()  # Its slug guides the search, but it names no mistake.
    SLOWNESS = auto()
    IDEA = auto()  # What to write instead.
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
    sentence: str = ""  # Without one, only its slug counts.
    lines: tuple[int, ...] = ()  # The first is the one that the sentence is about.
    evidence: Evidence = Evidence.EXPERIMENT
    edits: tuple[Edit, ...] = ()
    name: str = ""  # The word in the source that it is about.
    topic: str = ""  # Its line in the class's list of what to go over, if no slug says enough.
    code: str = ""  # What its advice comes to, in the student's language.

    @property
    def is_fault(self) -> bool:
        """Whether it is about a wrong answer, a crash or a compile error."""
        return self.role <= Role.SYMPTOM or self.role is Role.ALSO_SEEN

    def in_original(self, version: EditedSource) -> "Finding":
        """Return this finding about an edited source, with the lines of the student's own text."""
        return replace(self, lines=tuple(map(version.original_line, self.lines)))


def note(sentence: str) -> Finding:
    return Finding(Role.NOTE, sentence=sentence)


def conclude(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    """Return one account of each fault, by its role and then with the best evidence first."""
    standing = list(dict.fromkeys(findings))
    if sole := [each for each in standing if each.role is Role.SOLE_CAUSE]:
        effects = [each for each in standing if _has_no_edit(each) or each.role is Role.IDEA]
        standing = [
            sole[0],
            *(_unless_about(sole[0].name, e) for e in standing if e not in effects),
        ]
    if any(each.edits for each in standing):
        # The fixed program has no fault left, so the edits account for all of them. Where
        # the sanitizer saw one is still worth a look.
        standing = [
            replace(each, role=Role.ALSO_SEEN, sentence="") if _has_no_edit(each) else each
            for each in standing
            if each.role is Role.WARNING or not _has_no_edit(each)
        ]
    if any(each.role is Role.CAUSE for each in standing):
        standing = [
            replace(each, role=Role.ALSO_SEEN) if each.role is Role.SYMPTOM else each
            for each in standing
        ]
    further_ideas = [each for each in standing if each.role is Role.IDEA][1:]
    standing = [each for each in standing if each not in further_ideas]
    return _said_once(sorted(standing, key=lambda each: (each.role, -each.evidence)))


def _has_no_edit(finding: Finding) -> bool:
    """Tell whether it is about a fault, and no edit stands behind it."""
    is_a_tools_warning = finding.role is Role.WARNING and finding.evidence is Evidence.TOOL
    return finding.evidence is not Evidence.EDIT and (finding.is_fault or is_a_tools_warning)


def _unless_about(name: str, finding: Finding) -> Finding:
    """A warning about this file or array has been put into words already."""
    is_same = finding.role is Role.WARNING and name and finding.name == name
    return replace(finding, sentence="") if is_same else finding


def _said_once(findings: list[Finding]) -> tuple[Finding, ...]:
    """Of those that say the same, the first takes the lines and the edits of all."""
    once = []
    for finding in findings:
        twins = [each for each in findings if _saying(each) == _saying(finding)]
        if finding is twins[0]:
            lines = tuple(line for each in twins for line in each.lines)
            edits = tuple(edit for each in twins for edit in each.edits)
            once.append(replace(finding, lines=lines, edits=edits))
        else:
            once.append(replace(finding, sentence="", edits=()))
    return tuple(once)


def _saying(finding: Finding) -> tuple[str, tuple[int, ...]]:
    """Edits show their own lines, so one sentence serves for them all."""
    return finding.sentence, () if finding.evidence is Evidence.EDIT else finding.lines[:1]
