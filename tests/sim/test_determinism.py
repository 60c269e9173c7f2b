"""Same inputs, same bits."""

import ast
import math
import os
import subprocess
import sys
from pathlib import Path

import pytest

from prince.bots import BOTS
from prince.sim.dice import Dice
from prince.sim.driver import Driver
from prince.sim.snapshot import restore, run_hash, snapshot
from prince.sim.step import new_run, step
from prince.sim.trig import cos_deg, sin_deg

ROOT = Path(__file__).parents[2]


def played(rules, bot, seed, ticks):
    driver = Driver(rules, "village", seed)
    list(driver.play(BOTS[bot](seed), ticks))
    return driver


def test_two_processes_give_the_same_hash(rules):
    command = [sys.executable, "-m", "prince", "sim", "village", "--bot", "monkey", "--seed", "5"]
    outputs = {
        subprocess.run(
            [*command, "--seconds", "60"],
            cwd=ROOT,
            env={**os.environ, "PYTHONHASHSEED": hash_seed},
            capture_output=True,
            check=True,
            text=True,
        ).stdout
        for hash_seed in ("1", "2")
    }
    assert len(outputs) == 1
    assert run_hash(played(rules, "monkey", 5, 3600).run) in outputs.pop()


@pytest.mark.parametrize("bot", ["monkey", "wrong"])
def test_a_run_restored_from_a_snapshot_continues_bit_for_bit(rules, bot):
    driver, player = Driver(rules, "village", 3), BOTS[bot](3)
    for tick in range(5000):
        if tick % 37 == 0:
            twin = restore(snapshot(driver.run))
        intent = player.intent(driver.run, rules)
        assert driver.advance(intent) == step(twin, intent, rules)
        if tick % 37 == 36:
            assert snapshot(twin) == snapshot(driver.run)


def test_a_fresh_restart_equals_a_first_start(rules):
    first = snapshot(new_run(rules, "village", 4))
    once = played(rules, "wrong", 4, 4000)
    assert snapshot(new_run(rules, "village", 4)) == first != snapshot(once.run)
    assert run_hash(played(rules, "wrong", 4, 4000).run) == run_hash(once.run)


def test_our_trigonometry_agrees_with_the_platforms():
    for tenths in range(-7300, 7300, 7):
        angle = math.radians(tenths / 10)
        assert sin_deg(tenths / 10) == pytest.approx(math.sin(angle), abs=1e-12)
        assert cos_deg(tenths / 10) == pytest.approx(math.cos(angle), abs=1e-12)


def test_the_dice_give_splitmix64s_sequence():
    dice = Dice(0)
    assert [dice.bits(), dice.bits()] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_the_rules_use_no_arithmetic_that_differs_between_machines():
    for path in (ROOT / "prince" / "sim").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            assert not isinstance(node, ast.Pow), path
            if isinstance(node, ast.Import):
                assert not {a.name for a in node.names} & {"math", "random", "time", "numpy"}, path
            if isinstance(node, ast.ImportFrom) and node.module == "math":
                assert {alias.name for alias in node.names} <= {"sqrt", "inf", "floor"}, path
