"""What bots show of the story: both ways of each room, and the whole night."""

import shutil

import pytest

from prince.bots import bot_of
from prince.sim.events import Lost, Respawn
from prince.sim.snapshot import restore
from prince.sim.step import new_run, step
from prince.sim.story.ways import is_stuck
from prince.store.replays import read_replay
from prince.tuning import ticks
from tests.cli.command import prince
from tests.sim.rooms.shipped import PUZZLES, run_in
from tests.stored import RELEASED

pytestmark = pytest.mark.soak

CLEARLY_FASTER = 0.9
MOST_TRIES = 10


def tries(run, rules, player, most_s):
    """Play to the end, and return how often he began."""
    began = 1
    while run.outcome is None and run.tick < ticks(most_s):
        events = step(run, player.intent(run, rules), rules)
        began += any(isinstance(event, Respawn | Lost) for event in events)
    assert run.outcome == "finished", f"{began} tries; {run.world.room}; {run.world.prince}"
    return began


def test_the_story_has_ten_puzzle_rooms():
    assert len(PUZZLES) >= 10


@pytest.mark.parametrize("seed", range(50))
def test_gentle_plays_the_best_night(rules, seed):
    run = new_run(rules, "road", seed, onward=True)
    assert tries(run, rules, bot_of("gentle", seed), 1800) == 1
    account = run.account
    assert (run.ending, account.count("fight"), account.blows, account.deaths) == (
        "beacon",
        4,
        0,
        0,
    )
    known = [deed for deed in account.deeds if deed.what == "known"]
    assert {(deed.level, deed.figure) for deed in known} == {
        (level.name, figure.id)
        for level in rules.levels_from("road")
        for figure in new_run(rules, level.name, seed).world.figures
    }
    assert len({deed.person for deed in known}) >= 40


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("level", "room"), PUZZLES)
def test_reader_wakes_nobody_and_brute_wakes_somebody_and_is_faster(rules, level, room, seed):
    gentle, quick = run_in(rules, level, room, seed), run_in(rules, level, room, seed)
    assert tries(gentle, rules, bot_of("reader", seed), 120) == 1
    assert tries(quick, rules, bot_of("brute", seed), 120) == 1
    assert gentle.account.count("fight") == 0 < quick.account.count("fight")
    assert quick.tick < CLEARLY_FASTER * gentle.tick


@pytest.mark.parametrize("bot", ["reader", "brute"])
@pytest.mark.parametrize(("level", "room"), PUZZLES)
def test_a_middling_player_gets_through_with_retries(rules, level, room, bot):
    began = [
        tries(run_in(rules, level, room, seed), rules, bot_of(bot, seed, "middling"), 400)
        for seed in range(3)
    ]
    assert max(began) <= MOST_TRIES


@pytest.mark.parametrize("bot", ["reader", "brute"])
@pytest.mark.parametrize(("level", "room"), PUZZLES)
def test_no_restart_is_offered_to_one_who_is_on_a_way(rules, level, room, bot):
    run, player = run_in(rules, level, room), bot_of(bot, 0)
    while run.outcome is None and run.tick < ticks(120):
        assert run.tick % 10 or not is_stuck(run.world, rules), (run.tick, player.rooms.goal)
        step(run, player.intent(run, rules), rules)


def test_brute_plays_the_whole_night_and_outruns_all_whom_he_woke(rules):
    run = new_run(rules, "road", 0, onward=True)
    tries(run, rules, bot_of("brute", 0), 1800)
    assert run.ending == "dark"


@pytest.mark.parametrize("name", sorted(path.name for path in RELEASED.glob("*.save")))
def test_a_released_save_plays_to_the_beacon(name, tmp_path):
    save, replay = shutil.copy(RELEASED / name, tmp_path), tmp_path / "rest.replay"
    ran = prince("sim", "--save", save, "--bot", "reader", "--record", replay).json
    end = restore(read_replay(replay).snapshots[ran["ticks"]])
    assert (end.outcome, end.world.level, end.ending) == ("finished", "castle", "beacon")
    assert (ran["fights"], end.account.deaths) == (4, 0)
