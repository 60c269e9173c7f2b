"""The trace comparison, on traces that the game wrote."""

import pytest

from prince.cli import main as prince
from tools.compare_traces import main


@pytest.fixture
def trace(tmp_path, capsys):
    """Walk into the shaft's west wall, then down its first flight."""

    def write(name, *flags):
        script, path = tmp_path / "walk.txt", tmp_path / name
        script.write_text("0 +left\n2 -left +right\n3 jump\n")
        command = ["sim", "undercroft", "--script", str(script), "--seconds", "5"]
        probes = ["--probe", "push_back,contact,ground_miss", "--trace", str(path)]
        assert prince([*command, *probes, *flags]) == 0
        capsys.readouterr()
        return str(path)

    return write


def test_the_same_walk_twice_is_the_same(trace, capsys):
    assert main([trace("a.jsonl"), trace("b.jsonl")]) == 0
    out = capsys.readouterr().out
    assert all(words in out for words in ("are the same", "x=0", "push_back wall", "floor changes"))


def test_a_harder_push_is_found_at_its_tick_and_flagged(trace, capsys):
    assert main([trace("a.jsonl"), trace("b.jsonl", "--set", "prince.pickup_mps2=500")]) == 1
    out = capsys.readouterr().out
    assert "First difference: tick 23 " in out  # 1.25 m at 3.4 m/s
    assert "over 3 times" in next(row for row in out.splitlines() if row.startswith("x=0"))


@pytest.mark.parametrize("line", ["{", "[]", '{"t": 1}', '{"t": 1, "event": "push_back"}'])
def test_a_bad_line_is_named(tmp_path, capsys, line):
    path = tmp_path / "bad.jsonl"
    path.write_text('{"t": 0, "event": "door"}\n' + line)
    assert main([str(path), str(path)]) == 1
    assert "line 2" in capsys.readouterr().err
