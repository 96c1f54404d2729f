"""The players' markup. `assets/player.js` brings it to life."""

import json
from dataclasses import asdict
from html import escape

from algorithms.contest import MAX_SCORE, SAMPLES
from algorithms.text.language import tr
from docs.figures.recorders import RECORDERS


def _tape() -> str:
    return f'<ol class="tape"><li><span>{tr("score")}</span><span>{tr("cutoff")}</span></li></ol>'


def _player(
    kind: str, body: str, colours: dict[str, str], words: dict[str, str], after: str = ""
) -> str:
    """`words` are the sentences that the script needs, with their placeholders left in."""
    key = "".join(f'<span class="swatch {name}"></span>{text}' for name, text in colours.items())
    words = words | {"play": tr("Play"), "pause": tr("Pause")}
    label, back, forward, step = tr("Step-by-step player"), tr("Back"), tr("Next"), tr("Step")
    keys = tr("Keys: ← and → step, Space plays, Home and End jump.")
    return f"""<section class="player {kind}" tabindex="0" role="group" aria-label="{label}"
data-max-score="{MAX_SCORE}" data-words="{escape(json.dumps(words))}" data-search-exclude>{body}
<p class="caption" aria-live="polite"></p><div class="controls">
<button class="back">{back}</button><button class="play"></button>
<button class="next">{forward}</button>
<input type="range" min="0" value="0" aria-label="{step}"><span class="position"></span>
</div><p class="keys">{key}<br>{keys}</p>{after}</section>"""


def player(name: str) -> str:
    """Return a player that shows the named approach's real class at work."""
    data = json.dumps(asdict(RECORDERS[name]())).replace("</", "<\\/")
    body = f'<script type="application/json">{data}</script>{_tape()}<div class="stage"></div>'
    colours = {"changed": tr("just changed"), "seen": tr("looked at"), "answer": tr("the cutoff")}
    return _player("recorded", body, colours, {})


def broadcast() -> str:
    percent, scores, _ = SAMPLES[0]
    names = {"quota": tr("quota"), "cutoff": tr("cutoff"), "winners": tr("winners")}
    figures = "".join(
        f'<span><b data-shows="{key}"></b>{name}</span>' for key, name in names.items()
    )
    chart = '<div class="chart" aria-hidden="true"><div class="line"></div></div>'
    own, share, use = tr("Try your own scores"), tr("Percent"), tr("Use these")
    form = f"""<form autocomplete="off">
<label>{own}<textarea name="scores" rows="2">{" ".join(map(str, scores))}</textarea></label>
<label>{share}<input name="percent" value="{percent}" inputmode="numeric"></label>
<button>{use}</button><span class="problem" role="alert"></span></form>"""
    words = {
        "start": tr("No scores yet. Press Play, or Next."),
        "share": tr("Score {p} is {score}. {percent}% of {p} is {share}, so the quota is {k}."),
        "least": tr("Score {p} is {score}. {percent}% of {p} is {share}, but at least one wins."),
        "place": tr("Place {k} has {cutoff}, so that is the cutoff."),
        "ties": tr("A tie makes {winners} winners."),
        "count": tr("Type from 1 to {limit} scores, with spaces between them."),
        "score": tr('Score {p}, "{word}", is not a whole number from 0 to {limit}.'),
        "percent": tr('The percent, "{word}", is not a whole number from 1 to 100.'),
    }
    colours = {"answer": tr("within the quota"), "changed": tr("wins by a tie")}
    body = f'{_tape()}<div class="figures">{figures}</div>{chart}'
    return _player("broadcast", body, colours, words, form)
