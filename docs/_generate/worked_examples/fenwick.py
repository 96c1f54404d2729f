"""A Fenwick tree of eight cells: what they cover, one insert and one descent."""

from algorithms.approaches.fenwick import lowbit
from algorithms.text.language import tr
from docs._browser.canvas import Canvas, Highlights
from docs._browser.recorders.recording import Step, steps_of
from docs._generate import markup
from docs._generate.worked_examples import MAX_SCORE, SCORES
from docs._generate.worked_examples.counts import count_rows, last_scan

_BUCKETS = MAX_SCORE + 1
_CELLS = range(1, _BUCKETS + 1)
_BITS = _BUCKETS.bit_length()
_NEW_SCORE, _PERCENT = 5, 70


def _step() -> Step:
    """Return the step that adds the new score."""
    return steps_of("fenwick", [*SCORES, _NEW_SCORE], _PERCENT, max_score=MAX_SCORE)[-1]


def _binary(number: int) -> str:
    """Return its last four bits. A negative number is in two's complement."""
    return f"{number % 2**_BITS:0{_BITS}b}"


def _covered(cell: int) -> str:
    first = cell - lowbit(cell) + 1
    return str(cell) if first == cell else tr("{first} to {last}", first=first, last=cell)


def _picture(tree: list[int], scores: list[int], highlights: Highlights) -> str:
    """Draw each cell as a bar over the buckets that it covers."""
    canvas = Canvas(268)
    for y, name in ((176, tr("cell")), (198, tr("binary")), (228, tr("count")), (256, tr("score"))):
        canvas.label(2, y, name, "start")
    for cell in _CELLS:
        x, score = 34 + 50 * cell, _BUCKETS - cell
        y, width = 124 - 40 * (lowbit(cell).bit_length() - 1), 50 * lowbit(cell) - 6
        canvas.line((x, y + 32), (x, 164))
        canvas.box(x + 22 - width, y, width, 32, tree[cell], highlights.get(cell, ""))
        canvas.text(x, 176, cell)
        canvas.label(x, 198, _binary(cell))
        canvas.box(x - 22, 214, 44, 28, scores.count(score), "empty")
        canvas.label(x, 256, score)
    return markup.figure(canvas)


def prefix_sums() -> str:
    opening = tr("Take the scores {scores}.", scores=markup.listed(SCORES))
    rows = [(tr("bucket"), *_CELLS), *count_rows(last_scan(), tr("prefix sum"))]
    return f"{opening}\n\n{markup.table(rows)}"


def cells() -> str:
    rows = [(tr("cell"), tr("binary"), "`lowbit`", tr("covers the buckets"))]
    for cell in _CELLS:
        length = f"{lowbit(cell)} = `{_binary(lowbit(cell))}`"
        rows.append((str(cell), f"`{_binary(cell)}`", length, _covered(cell)))
    return markup.table(rows)


def tree() -> str:
    return _picture(_step().before["_tree"], SCORES, {})


def lowest_bit(i: int) -> str:
    rows = [
        ("`i`", f"`{_binary(i)}`", i),
        (tr("every bit flipped"), f"`{_binary(~i)}`", ~i),
        (tr("plus 1, which gives `-i`"), f"`{_binary(-i)}`", -i),
        ("`i & -i`", f"`{_binary(lowbit(i))}`", lowbit(i)),
    ]
    return markup.table([("", tr("binary"), tr("value")), *rows])


def insert() -> str:
    step = _step()
    changed = [line.local["cell"] for line in step.every("self._tree[cell] += 1")]
    before, after = step.before["_tree"], step.last("return").board["_tree"]
    opening = tr(
        "A new score of {score} belongs in bucket {bucket}.", score=step.score, bucket=changed[0]
    )
    rows = [(tr("cell"), tr("holds"), tr("next cell"), tr("binary"))]
    for cell in changed:
        length = lowbit(cell)
        addition = f"`{cell} + {length} = {cell + length}`"
        in_binary = f"`{_binary(cell)} + {_binary(length)} = {cell + length:0{_BITS}b}`"
        rows.append((str(cell), f"{before[cell]} → {after[cell]}", addition, in_binary))
    picture = _picture(after, [*SCORES, step.score], dict.fromkeys(changed, "changed"))
    return f"{opening}\n\n{markup.table(rows)}\n\n{picture}"


def descent() -> str:
    step = _step()
    end = step.last("return")
    tree, passed = end.board["_tree"], end.local["passed"]
    jumped = {line.local["cell"] for line in step.every("k -=")}
    opening = tr("Here is the search for place {k}, in the tree after the insert.", k=step.quota)
    rows = [("`jump`", tr("cell"), tr("holds"), "`k`", tr("jump over it?"), "`passed`")]
    for tried, done in zip(step.every("if cell <="), step.every("jump //="), strict=True):
        jump, cell, k = (tried.local[name] for name in ("jump", "cell", "k"))
        decision = tr("yes") if cell in jumped else tr("no")
        so_far = f"{done.local['passed']} = `{_binary(done.local['passed'])}`"
        rows.append((jump, cell, tree[cell], k, decision, so_far))
    ending = tr(
        "The descent jumps over the blue cells, which cover the first {passed} buckets. So place"
        " {k} is in bucket {bucket}, and its score is {cutoff}.",
        passed=passed,
        k=step.quota,
        bucket=passed + 1,
        cutoff=step.cutoff,
    )
    picture = _picture(tree, [*SCORES, step.score], dict.fromkeys(jumped, "seen"))
    return f"{opening}\n\n{markup.table(rows)}\n\n{ending}\n\n{picture}"
