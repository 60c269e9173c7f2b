import os
import subprocess
import sys

import pytest

from prince.cli import COMMANDS, options
from tests.cli.command import prince


def test_help_names_every_command_and_each_has_its_own():
    overview = prince("--help")
    for name in COMMANDS:
        assert name in overview.out
        assert prince(name, "--help").out.startswith(f"usage: prince {name}")
    assert prince("--version").out.startswith("The Drained ")


def test_flags_with_no_command_go_to_play():
    assert prince("--seed", 1, "--help").out.startswith("usage: prince play")


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("chek", "did you mean `check`?"),
        ("sim", "LEVEL"),
        ("sim vilage", "the levels are: "),
        ("sim village --bot raeder", "did you mean `reader`?"),
        ("sim village --bot dark --script a.txt", "give one of them"),
        ("sim village --seconds nan", "not a number"),
        ("sim village --seconds -1", "out of range"),
        ("sim village --seed 1.5", "whole number"),
        ("sim village --set drained.hits=0", "use 1 to 20"),
        ("sim village --set hits", "KEY=VALUE"),
        ("check --deals 0", "out of range"),
        ("check --bot brute", "add --deals"),
        ("shot village -o a.png --size big", "1280x720"),
        ("shot village -o a.png --size 0x0", "each side"),
    ],
)
def test_wrong_usage_exits_2_and_says_what_to_write(line, said):
    ran = prince(*line.split())
    assert (ran.status, ran.out) == (2, "")
    assert said in ran.err


@pytest.mark.parametrize("flag", ["--script", "--tuning", "--assets", "--trace"])
def test_a_file_that_is_not_there_exits_1_by_name(tmp_path, flag):
    ran = prince("sim", "village", flag, tmp_path / "no/such")
    assert (ran.status, ran.out) == (1, "")
    assert ran.err.startswith(str(tmp_path / "no/such"))


def test_ctrl_c_ends_quietly(monkeypatch):
    def interrupt(*arguments, **keywords):
        raise KeyboardInterrupt

    monkeypatch.setattr(options, "load_content", interrupt)
    assert prince("tuning") == (130, "", "")


def test_a_closed_pipe_ends_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "prince", "tuning"]
    ran = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, check=False)
    os.close(writer)
    assert (ran.returncode, ran.stderr) == (1, b"")
