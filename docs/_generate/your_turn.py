"""The page's markup. `assets/turn.js` brings it to life."""

import json
from dataclasses import asdict
from html import escape

from algorithms.text.language import tr, with_translation
from docs._generate import measured, npm
from docs._generate.players import MOST_BARS
from docs._generate.starters import Starter, starters
from verify.bench.plan import FULL


def _words() -> dict[str, str]:
    return {
        "editor": tr("Your Python code"),
        "loading": tr("Loading Python, which takes a few seconds…"),
        "ready": tr("Python is ready."),
        "busy": tr("Verifying…"),
        "failed": tr("Python could not be loaded. Reload the page, or try another browser."),
        "stopped": tr("It was stopped."),
        "hung": tr("It would not end by itself, so Python was started again."),
        "interrupted": tr("You pressed Stop."),
        "died": tr("Python itself broke down, perhaps for lack of memory, and was started again."),
        "line": tr("Line {line}"),
        "play": tr("Watch this input on the home page"),
        "yours": tr("your class"),
        "counting": tr("counting…"),
        "uncounted": tr("could not be counted"),
        "step": tr("Step through this input"),
        "again": tr("Start again? This throws away your changes to this code."),
        "replace": tr(
            "This page has a different draft for the same starting point. Replace it with the one"
            " that came with the link?"
        ),
        "unsaved": tr("This browser cannot keep your code, so download it before you leave."),
    }


def _options(by_title: dict[str, dict[str, Starter]]) -> str:
    groups = []
    for title, group in by_title.items():
        options = "".join(f'<option value="{name}">{group[name].label}</option>' for name in group)
        groups.append(f'<optgroup label="{escape(title)}">{options}</optgroup>')
    return "".join(groups)


def workbench() -> str:
    if not npm.has_your_turn():
        why = tr(
            "This copy of the site was built without Python or its editor, so it has no Verify."
        )
        return f"<p>{why}</p>"
    work, groups = FULL.by_size[0], starters()
    measurement = measured.RESULTS[work]
    data = {
        "words": _words(),
        "starters": {name: asdict(group[name]) for group in groups.values() for name in group},
        "mostPlayed": MOST_BARS,
        "counted": {"scores": work.scores().tolist(), "percent": work.percent},
        "steps": {
            with_translation(candidate.name): measurement[candidate].steps
            for candidate in measurement
            if measurement[candidate].steps
        },
    }
    script = json.dumps(data).replace("<", "\\u003c")
    keys = tr("Keys: Enter goes into the editor, and Esc leaves it. Ctrl+Enter verifies.")
    steps = tr(
        "Steps per score, on {n:,} random scores. A step is one line run, or one comparison of"
        " scores.",
        n=work.n,
    )
    start, again = tr("Start from"), tr("Start again")
    verify, stop, download = tr("Verify"), tr("Stop"), tr("Download")
    return f"""<section class="turn" data-search-exclude>
<script type="application/json">{script}</script>
<div class="controls"><label>{start} <select autocomplete="off">{_options(groups)}</select></label>
<button class="again">{again}</button></div>
<p class="task"></p><div class="editor"></div><p class="keys">{keys}</p>
<div class="controls"><button class="verify">{verify}</button>
<button class="stop" disabled>{stop}</button>
<button class="download">{download}</button><span class="reading" role="status"></span></div>
<p class="problem" role="alert"></p><p class="command" hidden></p>
<div class="verdict" aria-live="polite"></div>
<div class="steps" hidden><p>{steps}</p><dl></dl></div></section>"""
