"""A save and a replay of each released format. Every later version must open them whole.

Never rewrite a sample. A new format gets a new one beside it.
"""

import os
import subprocess

import pytest
from msgspec import structs

from prince.bots import BOTS
from prince.sim.driver import Driver
from prince.sim.events import LevelBegins
from prince.sim.replay.playback import Playback
from prince.sim.snapshot import restore, run_hash
from prince.sim.world import PageState
from prince.store.replays import read_replay, write_replay
from prince.store.resume import Launch, resume
from prince.store.saves import read_save
from prince.tuning import retuned
from tests.stored import SAMPLES, verifies

OTHER_PYTHON = os.environ.get("PRINCE_OTHER_PYTHON")


def test_a_format_1_save_opens_whole_and_its_level_can_be_finished(rules):
    save = read_save(SAMPLES / "night-1.save")
    run, world = save.run, save.run.world
    assert (run.seed, run.tick, run.onward, world.level) == (7, 7500, True, "village")
    assert (world.prince.x, world.prince.pages) == (42.41166666666683, ["well_house"])
    places = [PageState.PINNED, PageState.PINNED, PageState.HELD, PageState.CARRIED]
    assert [page.place for page in world.pages] == places
    texts = {"forge": "left_ear", "bakehouse": "blue_cloth", "well_house": "turns"}
    assert (run.account.pages_read, run.account.count("wronged")) == (texts, 3)
    driver = Driver.resuming(resume(SAMPLES, save, rules, Launch()).rules, run)
    assert any(LevelBegins("undercroft") in told for told in driver.play(BOTS["reader"](7), 30_000))
    assert driver.run.account.count("sent_home") == 4


def test_a_format_1_replay_opens_whole_and_plays_to_its_end():
    recording = read_replay(SAMPLES / "arena-1.replay")
    (change,) = recording.changes
    assert change.tick == 900
    assert change.tuning == {"drained.rush_mps": 2.2, "arena.touch_damage": 5.0}
    arena = restore(recording.snapshots[3600]).world.arena
    assert (arena.wave, arena.score, arena.felled) == (5, 3091, 23)
    playback = Playback(recording)
    assert (verifies(playback), playback.run.tick) == (True, 3700)


@pytest.mark.skipif(not OTHER_PYTHON, reason="set PRINCE_OTHER_PYTHON to another version's python")
@pytest.mark.parametrize(("level", "bot"), [("road", "wrong"), ("arena", "fighter")])
def test_a_replay_with_a_live_change_verifies_on_another_python(rules, tmp_path, level, bot):
    driver, player = Driver(rules, level, 3, onward=True), BOTS[bot](3)
    list(driver.play(player, 2000))
    driver.rules = structs.replace(rules, tuning=retuned(rules.tuning, {"prince.run_mps": 3.7}))
    list(driver.play(player, 16_000))
    write_replay(path := tmp_path / "run.replay", driver.sealed())
    command = [OTHER_PYTHON, "-m", "prince", "replay", path, "--verify"]
    done = subprocess.run(command, cwd=SAMPLES.parents[2], capture_output=True, text=True)
    assert (done.returncode, run_hash(driver.run) in done.stdout) == (0, True)
