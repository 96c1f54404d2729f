"""The solver's output is whole, or else that is an error."""

import os
import subprocess
from subprocess import PIPE

import pytest

from tests.algorithms.cli.support import fives, refusal
from tests.support import ANSWER, SAMPLE, command, posix_only, solver, wait_for


def test_the_output_file_is_whole_or_untouched(tmp_path):
    target = tmp_path / "live.out"
    target.write_bytes(b"precious")
    assert "incomplete" not in refusal(solver("-o", target, stdin=fives(200_000, 150_000)))
    assert "overwrite the input" in refusal(solver("-o", target, target))
    assert target.read_bytes() == b"precious"
    assert solver("-o", target, stdin=SAMPLE).stdout == b""
    assert target.read_bytes() == ANSWER
    assert list(tmp_path.iterdir()) == [target]


@posix_only
def test_the_output_file_keeps_its_link_and_mode(tmp_path):
    target, link = tmp_path / "real", tmp_path / "link"
    target.touch(0o600)
    link.symlink_to(target)
    solver("-o", link, stdin=SAMPLE)
    assert link.is_symlink()
    assert (target.read_bytes(), target.stat().st_mode & 0o777) == (ANSWER, 0o600)


@posix_only
@pytest.mark.parametrize("name", ["/dev/stdout", "/dev/fd/1"])
def test_a_name_for_standard_output_does_not_replace_the_file_behind_it(tmp_path, name):
    log = tmp_path / "log"
    log.write_bytes(b"earlier\n")
    with log.open("ab") as output:
        subprocess.run(command("algorithms", "-o", name), input=SAMPLE, stdout=output, check=True)
    assert log.read_bytes() == b"earlier\n" + ANSWER


@posix_only
def test_a_terminated_run_leaves_no_temporary_file(tmp_path):
    with subprocess.Popen(command("algorithms", "-o", tmp_path / "out"), stdin=PIPE) as process:
        process.stdin.write(fives(300_000, 150_000))
        process.stdin.flush()
        wait_for(lambda: list(tmp_path.iterdir()))
        process.terminate()
        process.wait()
    assert list(tmp_path.iterdir()) == []


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
@pytest.mark.parametrize("arguments", [[], ["--list"]])
def test_a_full_disk_ends_with_one_line(arguments):
    with open("/dev/full", "wb") as full:
        result = subprocess.run(
            command("algorithms", *arguments), input=SAMPLE, stdout=full, stderr=PIPE
        )
    assert result.returncode == 2
    assert result.stderr.splitlines() == [b"error: cannot finish: No space left on device"]


@posix_only
@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_write_that_is_cut_short_is_an_error(unbuffered):
    unread, output = os.pipe()
    os.set_blocking(output, False)
    result = subprocess.run(
        command("algorithms"),
        input=fives(1_000_000, 1_000_000),
        stdout=output,
        stderr=PIPE,
        env=os.environ | {"PYTHONUNBUFFERED": unbuffered},
    )
    os.close(unread)
    os.close(output)
    assert result.returncode == 2
    assert result.stderr == b"error: cannot finish: write could not complete without blocking\n"


@posix_only
def test_a_closed_pipe_ends_quietly():
    process = subprocess.Popen(command("algorithms"), stdin=PIPE, stdout=PIPE, stderr=PIPE)
    process.stdout.close()
    assert process.communicate(fives(50_000, 50_000))[1] == b""
    assert process.returncode == 0


@pytest.mark.parametrize("name", ["new/", "new/.", ""])
def test_a_folders_name_makes_no_file(tmp_path, name):
    assert "names a folder" in refusal(solver("-o", name, stdin=SAMPLE, cwd=tmp_path))
    assert list(tmp_path.iterdir()) == []
