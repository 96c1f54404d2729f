import shutil

from tests.support import ROOT, SAMPLE, verifier


def test_the_other_commands_run_with_the_judge_deleted(tmp_path):
    for package in ("algorithms", "verify"):
        shutil.copytree(ROOT / package, tmp_path / package, ignore=shutil.ignore_patterns("judge"))
    (tmp_path / "in").write_bytes(SAMPLE)
    for arguments in ("--help", "--input in", "generate tests", "bench --size 10 -a heaps"):
        assert verifier(*arguments.split(), cwd=tmp_path).returncode == 0
    assert "verify.judge" in verifier("check", "a.py", cwd=tmp_path).stderr  # It was the copy.
