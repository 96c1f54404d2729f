import pytest

from verify.judge.conclusions.findings import Edit, Evidence, Finding, Role, conclude
from verify.judge.render.wording import sentence

SOLE = Finding(Role.SOLE_CAUSE, "sole", "Sole.", lines=(2,), name="big")
SHAPE = Finding(Role.SHAPE, "shape", "Shape.")
MODEL = Finding(Role.CAUSE, "model", "Model.")
EDIT = Finding(Role.CAUSE, "edit", "Edit.", (7,), Evidence.EDIT, (Edit(7, "a", "b"),))
LIKE_EDIT = Finding(Role.CAUSE, "edit", "Edit.", (9,), Evidence.EDIT, (Edit(9, "a", "b"),))
CRASH = Finding(Role.SYMPTOM, "crash", "Crash.", (5,), Evidence.TOOL)
WARNED = Finding(Role.ALSO_SEEN, "warned", "Warned.", (5,), Evidence.TOOL)
SLOW = Finding(Role.SLOWNESS, "slow", "Slow.")
IDEA, QUICKER = (Finding(Role.IDEA, sentence=text) for text in ("Idea.", "Quicker."))
UNDEFINED = Finding(Role.WARNING, "undefined", "Undefined.", evidence=Evidence.TOOL)
SAME_ARRAY = Finding(Role.WARNING, "memory", "Memory.", lines=(2,), name="big")
SAME_LINE = Finding(Role.WARNING, "other", "Other.", lines=(2,), name="small")


@pytest.mark.parametrize(
    ("findings", "said"),
    [
        ([SLOW, WARNED, MODEL, SHAPE], "Shape. Model. Also seen, on line 5: Warned. Slow."),
        ([MODEL, WARNED, CRASH, SHAPE, UNDEFINED, SLOW, EDIT, LIKE_EDIT], "Line 7: Edit. Slow."),
        ([CRASH, MODEL, UNDEFINED, IDEA, SAME_ARRAY, SOLE], "Line 2: Sole."),
        ([SOLE, EDIT, UNDEFINED, SAME_ARRAY], "Line 7: Edit."),
        ([SOLE, SAME_LINE], "Line 2: Sole. Line 2: Other."),
        ([CRASH, SHAPE], "Shape. Line 5: Crash."),
        ([CRASH, MODEL], "Model. Also seen, on line 5: Crash."),
        ([IDEA, SLOW, QUICKER], "Slow. Idea."),
    ],
)
def test_the_best_evidence_decides(findings, said):
    assert " ".join(sentence(each) for each in conclude(findings) if each.sentence) == said
