"""The shipped arena's balance. The soak tests are the ones behind the figures in the docs."""

from statistics import median

import pytest

from prince.bots import BOTS
from prince.sim.driver import Driver
from prince.sim.events import Damage, Throw
from prince.sim.intent import IDLE, SWORD, Intent
from prince.sim.snapshot import restore, snapshot
from prince.sim.step import step
from prince.tuning import ticks


def standing_at(rules, floor, x, seed=0):
    driver = Driver(rules, "arena", seed)
    prince = driver.run.world.prince
    prince.floor, prince.x, prince.y = floor, x, rules.levels["arena"].floors[floor].height(x)
    return driver


def places(rules, apart_m):
    for index, floor in enumerate(rules.levels["arena"].floors):
        low_x, high_x = max(floor.xs[0], 0.55), min(floor.xs[-1], 39.45 if index == 0 else 38.15)
        count = int((high_x - low_x) / apart_m) + 1
        yield from ((index, low_x + (high_x - low_x) * i / count) for i in range(count + 1))


@pytest.mark.parametrize("apart_m", [8, pytest.param(0.25, marks=pytest.mark.soak)])
def test_standing_still_anywhere_gets_him_hurt(rules, apart_m):
    for floor, x in places(rules, apart_m):
        driver = standing_at(rules, floor, x)
        while driver.run.world.prince.health == 100:
            driver.advance(IDLE)
            assert driver.run.tick < ticks(30), (floor, x)


@pytest.mark.parametrize("seeds", [1, pytest.param(20, marks=pytest.mark.soak)])
@pytest.mark.parametrize(
    ("floor", "x", "facing"),
    [
        (0, 20, 1),
        (0, 0.55, 1),
        (0, 39.45, -1),
        (0, 8.75, 1),
        (0, 8.25, -1),
        (5, 38.15, -1),
        (7, 26, 1),
    ],
)
def test_standing_and_mashing_dies_by_wave_five_even_with_his_back_to_a_wall(
    rules, floor, x, facing, seeds
):
    for seed in range(seeds):
        driver = standing_at(rules, floor, float(x), seed)
        run = driver.run
        while run.outcome is None and run.world.arena.wave <= 5:
            run.world.prince.facing = facing
            driver.advance(Intent(pressed=SWORD if run.tick % (4 + seed % 8) == 0 else 0))
        assert run.outcome == "dead"


def fought(rules, seed, wave=1, seconds=1800):
    driver = Driver(rules, "arena", seed, wave)
    events = [e for tick in driver.play(BOTS["fighter"](seed), ticks(seconds)) for e in tick]
    return driver.run.world.arena, events


def test_fighter_clears_waves_with_sword_and_pot(rules):
    arena, events = fought(rules, 0, seconds=90)
    assert arena.wave >= 3
    assert any(isinstance(event, Throw) for event in events)
    assert {e.by for e in events if isinstance(e, Damage) and e.id != "prince"} == {
        "sword",
        "blast",
    }


def test_fighter_beats_the_warden(rules):
    assert fought(rules, 0, wave=10, seconds=70)[0].wave == 11


@pytest.mark.soak
def test_over_twenty_seeds_fighter_reaches_wave_eight_and_beats_a_warden(rules):
    reached = [fought(rules, seed)[0].wave for seed in range(20)]
    assert median(reached) >= 8
    assert max(reached) > 10


@pytest.mark.parametrize("bot", ["fighter", "monkey"])
def test_an_arena_restored_from_a_snapshot_continues_bit_for_bit(rules, bot):
    driver, player = Driver(rules, "arena", 2, 5), BOTS[bot](2)
    for tick in range(2000):
        if tick % 50 == 0:
            twin = restore(snapshot(driver.run))
        intent = player.intent(driver.run, rules)
        assert driver.advance(intent) == step(twin, intent, rules)
        if tick % 50 == 49:
            assert twin == driver.run
