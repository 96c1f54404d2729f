"""The doubt: `python -m verify`. It offers a command line, and nothing to import."""

__all__: list[str] = []
