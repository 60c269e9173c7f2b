"""Random input never raises, and what it did can always be stored."""

import pytest

from prince.bots.monkey import Monkey
from prince.sim.snapshot import restore, snapshot
from prince.sim.step import new_run, step


@pytest.mark.parametrize("ticks", [2000, pytest.param(1_000_000, marks=pytest.mark.soak)])
@pytest.mark.parametrize(
    "level", ["road", "village", "undercroft", "castle", "arena", "vigil", "stare"]
)
def test_monkey_plays_on_and_on(rules, level, ticks):
    seed, run, monkey = 0, new_run(rules, level, 0), Monkey(0)
    for _ in range(ticks):
        step(run, monkey.intent(run, rules), rules)
        if run.outcome or run.tick == 50_000:
            assert restore(snapshot(run)) == run
            seed += 1
            run = new_run(rules, level, seed, wave=seed % 12 + 1)
    assert restore(snapshot(run)) == run
