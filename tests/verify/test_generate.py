from tests.support import solver, verify_in_process
from verify.judge.submissions.inputs import read_tests
from verify.problem.families import contest_tests


def test_generate(tmp_path):
    folder = tmp_path / "new" / "tests"
    assert verify_in_process("generate", folder, cwd=tmp_path).returncode == 0
    assert len(list(folder.iterdir())) == 40
    for number in range(1, 21):
        answer = solver("--strict", "-a", "heaps", folder / f"live{number}.in").stdout
        assert answer == (folder / f"live{number}.ans").read_bytes()
    assert verify_in_process("generate", folder, cwd=tmp_path).returncode == 0

    assert [test.case for test in read_tests(folder)[0]] == [test.case for test in contest_tests()]

    (folder / "live1.in").unlink()
    (folder / "live2.ans").write_text("mine")
    refused = verify_in_process("generate", folder, cwd=tmp_path)
    assert refused.returncode == 2
    assert "live2.ans differs" in refused.stderr
    assert not (folder / "live1.in").exists()
    assert verify_in_process("generate", folder, "--force", cwd=tmp_path).returncode == 0
    assert (folder / "live2.ans").read_text() != "mine"
