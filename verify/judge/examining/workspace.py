"""The processes, compilers and settings that all the programs of one `check` share."""

from concurrent.futures import Future
from functools import partial

from verify.judge.building.builder import Builder
from verify.judge.building.native import Flags
from verify.judge.building.preprocessor import compiled_text
from verify.judge.examining import sanitizer
from verify.judge.examining.runs import Runner
from verify.judge.examining.sanitizer import Checks
from verify.judge.examining.settings import Settings
from verify.judge.harm.reading import Harm, harm_in
from verify.judge.running.jobs import Confinement
from verify.judge.running.pool import ProcessPool
from verify.judge.source.files import Source
from verify.judge.source.languages import Language
from verify.judge.source.syntax import Code
from verify.threads import in_background, result_of


class Workspace:
    def __init__(self, pool: ProcessPool, settings: Settings, languages: list[Language]) -> None:
        self.pool, self.settings = pool, settings
        self.builder = Builder(pool, settings)
        self._checks = {  # Grading does not wait for them.
            language: in_background(partial(sanitizer.best_checks, compiler))
            for language, compiler in self.builder.natives.items()
            if language in languages and settings.sanitize
        }
        self._builds: dict[tuple[Source, Flags], Future[Runner | None]] = {}

    def should_check(self, source: Source) -> bool:
        return source.language in self._checks

    def checks_for(self, source: Source) -> Checks | None:
        return result_of(self._checks[source.language]) if self.should_check(source) else None

    def start_checked_build(self, source: Source, flags: Flags | None = None) -> None:
        """It is the longest step, so it pays to start it early."""
        flags = self.builder.flags_for(source.language) if flags is None else flags
        if (source, flags) not in self._builds:
            self._builds[source, flags] = in_background(partial(self._build_checked, source, flags))

    def checked_build(self, source: Source, flags: Flags) -> Runner | None:
        self.start_checked_build(source, flags)
        return result_of(self._builds.pop((source, flags)))

    def _build_checked(self, source: Source, flags: Flags) -> Runner | None:
        if not (checks := self.checks_for(source)):
            return None
        # Its flags can bring in lines that an `#if` leaves out of the normal build.
        checked_flags = (*flags, *sanitizer.DEBUG_FLAGS, *checks.flags)
        if self.risk_of(source, checked_flags) and not self.risk_of(source, flags):
            return None
        return checks.build(self.builder.natives[source.language], source, flags)

    def code_of(self, source: Source, flags: Flags | None = None) -> Code:
        """Return the syntax tree of what is really compiled."""
        flags = self.builder.flags_for(source.language) if flags is None else flags
        text = compiled_text(self.builder, source, flags)
        return source.code if text == source.text else Code(text, source.language)

    @property
    def needs_guard(self) -> bool:
        """Whether a write outside the run's folder could get through on this system."""
        return self.pool.confinement is not Confinement.FULL

    def risk_of(self, source: Source, flags: Flags) -> Harm | None:
        """Return what could harm a file here, if it were to run."""
        return harm_in(self.builder, source, flags) if self.needs_guard else None
