"""Recording a run, playing it back, going back in it, and changing its rules as it goes."""

import pytest
from msgspec import msgpack, structs

from prince.bots import BOTS
from prince.content.levels.level import Floor
from prince.sim.driver import Driver
from prince.sim.intent import TORCH, Intent
from prince.sim.replay.playback import Playback
from prince.sim.replay.recording import Recording
from prince.sim.snapshot import copy_of, run_hash
from prince.tuning import retuned
from tests.stored import verifies


def play(driver, bot, until_tick):
    list(driver.play(BOTS[bot](1), until_tick))
    return driver


def tuned(rules, changes):
    return structs.replace(rules, tuning=retuned(rules.tuning, changes))


def with_village(rules, **changes):
    village = structs.replace(rules.levels["village"], **changes)
    return structs.replace(rules, levels=rules.levels | {"village": village})


def stored(driver):
    return msgpack.decode(msgpack.encode(driver.sealed()), type=Recording)


@pytest.fixture(scope="module")
def retuned_night(rules):
    driver = play(Driver(rules, "village", 1), "brute", 500)
    driver.rules = tuned(rules, {"prince.run_mps": 4.0, "drained.hits": 2})
    return play(driver, "brute", 12_000)


def test_a_recording_with_a_live_change_verifies_and_ends_on_the_same_hash(retuned_night):
    playback = Playback(stored(retuned_night))
    assert playback.recording.changes[0].tuning == {"prince.run_mps": 4.0, "drained.hits": 2}
    assert verifies(playback)
    assert (playback.run.outcome, run_hash(playback.run)) == (
        "finished",
        run_hash(retuned_night.run),
    )


def test_an_altered_intent_is_caught_on_its_own_tick(retuned_night):
    recording = stored(retuned_night)
    intent = recording.intent_at(1234)
    recording.set_intent(1234, structs.replace(intent, held=intent.held ^ TORCH))
    playback = Playback(recording)
    assert (verifies(playback), playback.strayed_at) == (False, 1235)


def test_under_changed_rules_it_resumes_from_each_snapshot_and_reaches_its_end(retuned_night):
    recording = stored(retuned_night)
    recording.rules = tuned(recording.rules, {"drained.reveal_s": 0.9})
    playback = Playback(recording)
    playback.seek(3599)
    playback.advance()
    assert playback.strayed_at < 300
    assert run_hash(playback.run) == recording.hashes[3600]
    playback.seek(10**9)
    assert playback.run.tick == retuned_night.run.tick


def test_seeking_either_way_gives_the_same_run_as_playing_there(retuned_night):
    playback = Playback(stored(retuned_night))
    for tick in (3900, 600, 900):
        playback.seek(tick)
        assert run_hash(playback.run) == playback.recording.hashes[tick]


def test_a_rewind_keeps_the_new_rules_and_still_verifies(rules):
    driver = play(Driver(rules, "arena", 1), "fighter", 400)
    earlier = copy_of(driver.run)
    play(driver, "fighter", 700).rules = tuned(rules, {"drained.rush_mps": 2.0})
    driver.rewind(earlier)
    play(driver, "monkey", 900)
    assert [change.tick for change in driver.recording.changes] == [400]
    assert verifies(Playback(stored(driver)))


def test_a_resumed_run_is_recorded_from_where_it_resumed(rules):
    run = copy_of(play(Driver(rules, "road", 1), "reader", 700).run)
    playback = Playback(stored(play(Driver.resuming(rules, run), "monkey", 1300)))
    assert (playback.run.tick, verifies(playback), playback.run.tick) == (700, True, 1300)


def test_moving_things_on_the_map_keeps_the_run_going(rules):
    driver, level = play(Driver(rules, "village", 1), "reader", 900), rules.levels["village"]
    road = level.floors[0]
    raised = Floor(road.label, road.xs, tuple(y + 0.5 for y in road.ys))
    slots = (*level.slots[:-1], structs.replace(level.slots[-1], x=85.0))
    held, y = list(driver.run.world.prince.pages), driver.run.world.prince.y
    driver.rules = with_village(rules, floors=(raised, *level.floors[1:]), slots=slots)
    world = driver.run.world
    assert (world.prince.y, world.prince.pages) == (pytest.approx(y + 0.5), held)
    assert world.figures[10].x == 85
    assert play(driver, "reader", 12000).run.outcome == "finished"
    assert verifies(Playback(stored(driver)))


def test_taking_things_off_the_map_deals_it_again_around_him(rules):
    driver = play(Driver(rules, "village", 1), "dark", 600)
    x = driver.run.world.prince.x
    driver.rules = with_village(rules, slots=rules.levels["village"].slots[:5], post=None)
    driver.advance(Intent())
    assert (len(driver.run.world.figures), driver.run.world.prince.x) == (5, x)
    assert verifies(Playback(stored(driver)))
