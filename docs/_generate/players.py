"""The players' markup. `assets/player.js` brings it to life."""

import inspect
import json
from collections.abc import Sequence
from html import escape

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name

from algorithms import registry
from algorithms.contest import MAX_SCORE, SAMPLES
from algorithms.text.language import tr
from docs._browser.recorders import RECORDERS, record
from docs._browser.recorders.blocks import FOUR_BLOCKS
from docs._browser.recorders.recording import MOST_SCORES, PERCENT, SCORES
from docs._browser.your_turn.checks import LONGEST
from docs._generate import npm

MOST_BARS = 24
_HOW_TO_ADD = "../own-approach.html#add-a-player"
_METHODS_AT_WORK = ("__init__", "insert", "kth_highest", "_scan", "_add_block")


def _tape() -> str:
    return f'<ol class="tape"><li><span>{tr("score")}</span><span>{tr("cutoff")}</span></li></ol>'


def _player(
    kind: str, body: str, colours: dict[str, str], words: dict[str, str], after: str
) -> str:
    """`words` are the sentences that the scripts need, with their placeholders left in."""
    key = "".join(f'<span class="swatch {name}"></span>{text}' for name, text in colours.items())
    words = words | {"play": tr("Play"), "pause": tr("Pause")} | _box_words()
    label, back, forward, step = tr("Step-by-step player"), tr("Back"), tr("Next"), tr("Step")
    keys = tr("Keys: ← and → step, Space plays, Home and End jump.")
    return f"""<section class="player {kind}" tabindex="0" role="group" aria-label="{label}"
data-words="{escape(json.dumps(words))}" data-search-exclude>{body}
<p class="caption" aria-live="polite"></p><div class="controls">
<button class="back">{back}</button><button class="play"></button>
<button class="next">{forward}</button>
<input type="range" min="0" value="0" aria-label="{step}"><span class="position"></span>
</div><p class="keys">{key}<br>{keys}</p>{after}</section>"""


def _box(scores: Sequence[int], percent: int, most: int) -> str:
    own = tr("Try your own scores: up to {most}, from 0 to {limit}", most=most, limit=MAX_SCORE)
    share, use = tr("Percent"), tr("Use these")
    loading = tr("Loading Python")
    return f"""<form autocomplete="off" data-most="{most}" data-max-score="{MAX_SCORE}">
<label>{own}<textarea name="scores" rows="3">{" ".join(map(str, scores))}</textarea></label>
<label>{share}<input name="percent" value="{percent}" inputmode="numeric"></label>
<button>{use}</button><span class="reading" role="status"></span>
<progress hidden aria-label="{loading}"></progress><span class="warning" role="status"></span>
<span class="problem" role="alert"></span></form>"""


def _box_words() -> dict[str, str]:
    return {
        "read": tr("Read as these scores: {scores}. The top {percent}% win."),
        "header": tr('The first line, "{word}", is n and w, so the percent comes from that line.'),
        "miscount": tr(
            'The first line, "{word}", counts as two scores. It would be n and w if {n} scores'
            " followed it, but {count} do."
        ),
        "whole": tr(
            'This could also be a whole input. If "{word}" is n and w, put those two on a line of'
            " their own."
        ),
        "count": tr("There are {count} scores, but the player takes from 1 to {limit}."),
        "score": tr('Score {p}, "{word}", is not a whole number from 0 to {limit}.'),
        "percent": tr('The percent, "{word}", is not a whole number from 1 to 100.'),
    }


def _listing(name: str) -> str:
    """Return the lesson's methods that do the work, with the file's own line numbers."""
    items, methods = [], vars(registry.find(name).lesson())
    for method in filter(None, map(methods.get, _METHODS_AT_WORK)):
        lines, first = inspect.getsourcelines(method)
        for number, line in enumerate(lines, first):
            code = highlight(line.strip(), get_lexer_by_name("python"), HtmlFormatter(nowrap=True))
            indent = len(line) - len(line.lstrip()) - 4 if line.strip() else 0
            items.append(f'<li value="{number}" style="--indent: {indent}ch">{code.strip()}</li>')
    return _code_pane("".join(items))


def _code_pane(items: str) -> str:
    label = tr("The code, with the current line highlighted")
    return f'<ol class="listing highlight" tabindex="0" aria-label="{label}">{items}</ol>'


def player(name: str) -> str:
    """Return a player that shows the named approach's real class at work."""
    if name not in RECORDERS:
        how = tr('It has no player yet. <a href="{page}">Add one</a>.', page=_HOW_TO_ADD)
        return f"<p>{how}</p>"
    needs_numpy = name == "vectorized"
    data = record(name, FOUR_BLOCKS if needs_numpy else SCORES).replace("</", "<\\/")
    body = (
        f'<script type="application/json">{data}</script>{_tape()}'
        f'<div class="workbench"><div class="stage"></div>{_listing(name)}</div>'
    )
    if needs_numpy:
        why = tr("This player shows only a recording, because NumPy is too large to load here.")
    else:
        why = tr("This copy of the site was built without Python, so it shows only a recording.")
    after = f'<p class="keys">{why}</p>'
    if npm.is_available(npm.PYODIDE) and not needs_numpy:
        after = _box(SCORES, PERCENT, MOST_SCORES)
    colours = {"changed": tr("just changed"), "seen": tr("looked at"), "answer": tr("the cutoff")}
    words = {
        "loading": tr("Loading Python, which takes a few seconds…"),
        "failed": tr("Python could not be loaded, so the player still shows its recording."),
    }
    return _player("lesson", body, colours, words, after)


def stepper() -> str:
    """Return the player for the learner's own code. It shows only its box until that has run."""
    if not npm.has_your_turn():
        return ""
    panes = "".join(
        f'<div class="printed"><span>{name}</span><samp tabindex="0"></samp></div>'
        for name in (tr("printed"), "sys.stderr")
    )
    variables, go = tr("Variables"), tr("Go to where it goes wrong")
    body = f"""<p class="failure"><button class="to-failure">{go}</button>
<span class="note"></span></p>{_tape()}<div class="workbench">{_code_pane("")}<div class="state">
<dl class="variables" tabindex="0" aria-label="{variables}"></dl>{panes}</div></div>"""
    colours = {"seen": tr("the line that has just run"), "changed": tr("just changed")}
    return _player("stepper closed", body, colours, {}, _box(SCORES, PERCENT, LONGEST))


def broadcast() -> str:
    percent, scores, _ = SAMPLES[0]
    names = {"quota": tr("quota"), "cutoff": tr("cutoff"), "winners": tr("winners")}
    figures = "".join(
        f'<span><b data-shows="{key}"></b>{name}</span>' for key, name in names.items()
    )
    chart = '<div class="chart" aria-hidden="true"><div class="line"></div></div>'
    words = {
        "start": tr("No scores yet. Press Play, or Next."),
        "share": tr("Score {p} is {score}. {percent}% of {p} is {share}, so the quota is {k}."),
        "least": tr("Score {p} is {score}. {percent}% of {p} is {share}, but at least one wins."),
        "place": tr("Place {k} has {cutoff}, so that is the cutoff."),
        "ties": tr("A tie makes {winners} winners."),
    }
    colours = {"answer": tr("within the quota"), "changed": tr("wins by a tie")}
    body = f'{_tape()}<div class="figures">{figures}</div>{chart}'
    return _player("broadcast", body, colours, words, _box(scores, percent, MOST_BARS))
