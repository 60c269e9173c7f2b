"""The bots on the shipped village. The soak versions cover many more deals."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from prince.bots import BOTS
from prince.sim.driver import Driver
from prince.sim.events import Pin, StateChange
from prince.sim.intent import AIM_STEPS, Intent
from prince.sim.snapshot import snapshot
from prince.tuning import ticks
from tests.soaking import soaked

SEEDS = [*range(3), *soaked(*range(3, 200))]
BURSTS = st.tuples(
    st.builds(
        Intent,
        move=st.integers(-1, 1),
        climb=st.integers(-1, 1),
        held=st.integers(0, 1),
        pressed=st.integers(0, 63),
        aim=st.none() | st.integers(0, AIM_STEPS - 1),
        page=st.integers(0, 4),
    ),
    st.integers(1, 120),
)
TURNS = st.tuples(
    st.sampled_from(["monkey", "gentle", "wrong", "brute", "dark"]), st.integers(1, 1500)
)


def play(driver, bot, seconds=900):
    until = driver.run.tick + ticks(seconds)
    return [e for events in driver.play(BOTS[bot](driver.run.seed), until) for e in events]


@pytest.mark.parametrize("seed", [*SEEDS, 27])  # on 27 he turns round at the edge of his stance
def test_reader_finishes_with_four_fights_and_no_death(rules, seed):
    driver = Driver(rules, "village", seed)
    play(driver, "reader")
    run = driver.run
    assert (run.outcome, run.account.count("fight"), run.account.count("death")) == (
        "finished",
        4,
        0,
    )


@pytest.mark.parametrize("seed", SEEDS)
def test_brute_fells_everyone_and_finishes(rules, seed):
    driver = Driver(rules, "village", seed)
    play(driver, "brute")
    assert driver.run.outcome == "finished"
    assert all(figure.felled for figure in driver.run.world.figures)


@pytest.mark.parametrize("seed", SEEDS)
def test_wrong_pins_each_page_wrongly_first_survives_and_finishes(rules, seed):
    driver = Driver(rules, "village", seed)
    pins = [event for event in play(driver, "wrong") if isinstance(event, Pin)]
    assert (driver.run.outcome, driver.run.account.count("death")) == ("finished", 0)
    for page in driver.run.world.pages:
        assert [pin.right for pin in pins if pin.page == page.house] == [False, True]


@pytest.mark.parametrize("seed", SEEDS)
def test_dark_walks_to_the_gatekeeper_and_back_and_changes_nobody(rules, seed):
    driver, bot, level = Driver(rules, "village", seed), BOTS["dark"](seed), rules.levels["village"]
    farthest_x = 0
    for events in driver.play(bot, ticks(70)):
        assert not any(isinstance(event, StateChange) for event in events)
        farthest_x = max(farthest_x, driver.run.world.prince.x)
    assert farthest_x == pytest.approx(level.post.x - 0.75)
    assert driver.run.world.prince.x == pytest.approx(level.start.x, abs=0.3)


@pytest.mark.parametrize("name", BOTS)
def test_a_bot_never_touches_the_run(rules, name):
    driver, bot = Driver(rules, "village", 1), BOTS[name](1)
    for _ in range(900):
        before = snapshot(driver.run)
        intent = bot.intent(driver.run, rules)
        assert snapshot(driver.run) == before
        driver.advance(intent)


def reader_finishes_after(rules, seed, plays):
    driver = Driver(rules, "village", seed)
    for who, length in plays:
        if isinstance(who, Intent):
            for _ in range(length):
                driver.advance(who)
        else:
            play(driver, who, length / 60)
    play(driver, "reader")
    return driver.run.outcome == "finished"


@settings(max_examples=2, deadline=None, derandomize=True)
@given(seed=st.integers(0, 2**32), plays=st.lists(BURSTS | TURNS, min_size=6, max_size=20))
def test_after_any_play_reader_can_still_finish(rules, seed, plays):
    assert reader_finishes_after(rules, seed, plays)


@pytest.mark.soak
@settings(max_examples=50, deadline=None, derandomize=True)
@given(seed=st.integers(0, 2**32), plays=st.lists(TURNS | BURSTS, min_size=15, max_size=60))
def test_after_any_long_play_reader_can_still_finish(rules, seed, plays):
    assert reader_finishes_after(rules, seed, plays)
