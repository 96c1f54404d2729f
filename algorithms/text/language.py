"""Translates messages. They stay in English until `verify.translation` loads a catalogue."""

TRANSLATIONS: dict[str, str] = {}


def tr(sentence: str, /, **values: object) -> str:
    """Translate a whole sentence. If there are values, fill in its `{placeholders}`."""
    translated = TRANSLATIONS.get(sentence, sentence)
    return translated.format(**values) if values else translated


def with_translation(name: str) -> str:
    """Keep a name that is typed in commands, and add its translation if there is one."""
    return f"{name} {TRANSLATIONS[name]}" if name in TRANSLATIONS else name


def translatable(sentence: str) -> str:
    """Tag a sentence for the catalogue without translating it yet, like gettext's `N_`."""
    return sentence


def reason(error: OSError) -> str:
    """Return the operating system's message for the error, translated."""
    return tr(error.strerror or str(error))
