"""The players' markup. `assets/player.js` brings it to life."""

import json
from dataclasses import asdict

from algorithms.contest import MAX_SCORE, SAMPLES
from docs.figures.recorders import RECORDERS

_TAPE = '<ol class="tape"><li><span>score</span><span>cutoff</span></li></ol>'
_CONTROLS = """<p class="caption" aria-live="polite"></p>
<div class="controls">
<button class="back">Back</button><button class="play">Play</button>
<button class="next">Next</button>
<input type="range" min="0" value="0" aria-label="Step"><span class="position"></span>
</div>"""


def _player(kind: str, body: str, colours: dict[str, str], after: str = "") -> str:
    key = "".join(f'<span class="swatch {name}"></span>{text}' for name, text in colours.items())
    return (
        f'<div class="player {kind}" tabindex="0" role="group" aria-label="Step-by-step player"'
        f' data-max-score="{MAX_SCORE}" data-search-exclude>{body}{_CONTROLS}'
        f'<p class="keys">{key}<br>Keys: &larr; and &rarr; step, Space plays,'
        f" Home and End jump.</p>{after}</div>"
    )


def player(name: str) -> str:
    """Return a player that shows the named approach's real class at work."""
    recording = RECORDERS[name]()
    data = json.dumps(asdict(recording)).replace("</", "<\\/")
    body = f'<script type="application/json">{data}</script>{_TAPE}<div class="stage"></div>'
    colours = {"changed": "just changed", "seen": "looked at", "answer": "the cutoff"}
    return _player("recorded", body, colours)


def broadcast() -> str:
    percent, scores, _ = SAMPLES[0]
    figures = "".join(
        f'<span><b data-shows="{name}"></b>{name}</span>' for name in ("quota", "cutoff", "winners")
    )
    chart = '<div class="chart" aria-hidden="true"><div class="line"></div></div>'
    form = f"""<form autocomplete="off">
<label>Try your own scores<input name="scores" value="{" ".join(map(str, scores))}"></label>
<label>Percent<input name="percent" value="{percent}" inputmode="numeric"></label>
<button>Use these</button><span class="problem" role="alert"></span></form>"""
    colours = {"answer": "within the quota", "changed": "wins by a tie"}
    return _player(
        "broadcast", f'{_TAPE}<div class="figures">{figures}</div>{chart}', colours, form
    )
