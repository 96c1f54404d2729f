"""Finds the header `n w`, below any titles and fences."""

import re

from algorithms.text.errors import InputError, quoted, refused
from algorithms.text.language import later, tr
from algorithms.text.parser import Parser
from algorithms.text.tokens import SPACES, TokenStream, check_is_text, is_fence

TITLE_LINES_LIMIT = 20
TITLE_LENGTH_LIMIT = 200_000


def read_header(tokens: TokenStream, parser: Parser, *, eager: bool) -> str | None:
    """Feed the parser up to the end of the header. Return a note if lines were skipped.

    Only its end shows that a line is no title. A broadcast cannot wait for that, so if `eager`,
    three numbers with no letter so far are enough.
    """
    skipped = 0
    titles: list[tuple[int, str]] = []
    while not parser.count:
        line = _whole_line(tokens, eager)
        if _skip_empty_rows(tokens, parser):
            continue
        if is_fence(line.strip(SPACES)):
            _check_title(parser, line, skipped - len(titles))
            skipped += 1
            tokens.skip(len(line))
        elif any(map(str.isalpha, set(line))):
            _check_title(parser, line, len(titles))
            skipped += 1
            titles.append((parser.line, line.strip(SPACES)))
            tokens.skip(len(line))
        try:
            _read_line(tokens, parser, header_stands_alone=bool(titles))
        except InputError as error:
            if not titles:
                raise
            # The title may have been a mistyped header.
            number, title = titles[-1]
            why = tr("{why} (line {line}, {text}, holds a letter and was skipped)")
            why = why.format(why=error, line=number, text=_around_letter(title))
            raise InputError(why) from None
    if not skipped:
        return None
    lines = "1 line" if skipped == 1 else f"{skipped} lines"
    what = quoted(titles[0][1]) if titles else "a Markdown fence"
    return f"skipped {lines} above the header: {what}{' and more' if skipped > 1 else ''}"


def _whole_line(tokens: TokenStream, eager: bool) -> str:
    """Wait for the coming line. Return "" as soon as it is known to be no title."""
    while True:
        line, is_whole = tokens.peek_line(TITLE_LENGTH_LIMIT + 1)
        if is_whole:
            return line
        if len(line) > TITLE_LENGTH_LIMIT:
            return ""
        if eager and re.fullmatch(r"\W*+(\d++\W++){3}[\d\W]*+", line):
            return ""
        tokens.refill()


def _check_title(parser: Parser, line: str, titles_before: int) -> None:
    try:
        check_is_text(line)
    except InputError as error:
        raise parser.refusal(str(error)) from None
    if titles_before == TITLE_LINES_LIMIT:
        why = tr("{text} is past the limit of {limit} lines of text above 'n w'")
        raise parser.refusal(why.format(text=quoted(line), limit=TITLE_LINES_LIMIT))


def _read_line(tokens: TokenStream, parser: Parser, *, header_stands_alone: bool) -> None:
    """Read one line that holds no number, or else the whole header."""
    while (token := tokens.next_token()) is not None:
        if header_stands_alone and token == "\n" and parser.count and not parser.percent:
            raise parser.refusal(tr("it is missing; below a title, 'n w' must share one line"))
        if parser.take(token) is not None:
            why = later(
                "line {line}: {text} follows 'n w', but below a title"
                " the header must stand alone on its line"
            )
            raise refused(why, token, line=parser.line)
        if token == "\n" and (header_stands_alone or not parser.count):
            return
        if parser.percent and not header_stands_alone:
            return
        if token == "\n":
            # Between n and w. A broadcast's w may come with no line end, so do not wait for one.
            rows = tokens.peek_empty_rows()
            if rows.isspace():
                _skip_empty_rows(tokens, parser)
    parser.finish()


def _skip_empty_rows(tokens: TokenStream, parser: Parser) -> bool:
    """Take them all in one step, since there may be millions."""
    rows = tokens.peek_empty_rows()
    tokens.skip(len(rows))
    parser.pass_lines(rows)
    return bool(rows)


def _around_letter(title: str) -> str:
    """Quote a title so that its first letter shows, however far along the line it is."""
    first_letter = next(at for at, char in enumerate(title) if char.isalpha())
    return quoted(title if first_letter < 16 else "..." + title[first_letter - 8 :])
