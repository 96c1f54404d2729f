"""Sentences for people. They stay in English unless a command fills in `TRANSLATIONS`."""

TRANSLATIONS: dict[str, str] = {}


def tr(sentence: str, /, **values: object) -> str:
    """Translate a whole sentence. If there are values, fill in its `{placeholders}`."""
    translated = TRANSLATIONS.get(sentence, sentence)
    return translated.format(**values) if values else translated


def with_translation(name: str) -> str:
    """Keep a name that is typed in commands, and add its translation if there is one."""
    return f"{name} {TRANSLATIONS[name]}" if name in TRANSLATIONS else name


def translatable(sentence: str) -> str:
    """Mark a sentence in a table for the catalogue. It goes through `tr` when it is shown."""
    return sentence


def reason(error: OSError) -> str:
    """Return the system's words for what went wrong."""
    return tr(error.strerror or str(error))
