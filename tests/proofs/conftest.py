import inspect
import runpy

import pytest


@pytest.fixture
def plant_bug(monkeypatch, tmp_path):
    """Return a function that changes `right` to `wrong` in a class or function, for one test."""

    def put_in(original, right, wrong):
        source = inspect.getsource(inspect.getmodule(original))
        assert source.count(right) == 1
        (path := tmp_path / "with_bug.py").write_text(source.replace(right, wrong))
        with_bug = runpy.run_path(str(path))[original.__name__]
        for real, changed in zip(_functions(original), _functions(with_bug), strict=True):
            monkeypatch.setattr(real, "__code__", changed.__code__)
            monkeypatch.setattr(real, "__kwdefaults__", changed.__kwdefaults__)

    return put_in


def _functions(owner):
    members = vars(owner).values() if inspect.isclass(owner) else [owner]
    return [*filter(inspect.isfunction, (getattr(each, "fget", each) for each in members))]
