"""Watching a replay on the keys."""

from pathlib import Path

import pytest
from msgspec import structs

from prince.app.screens.replay.reading_cards import first_level_of
from prince.app.screens.replay.viewer import ViewerScreen
from prince.bots import BOTS
from prince.sim.driver import Driver
from prince.sim.intent import USE, Intent
from prince.sim.snapshot import run_hash
from prince.sim.world import Deed
from prince.tuning import ticks


def watch(game, night, level, bot, seconds, alter=lambda recording: recording, room=None):
    driver = Driver(night.rules, level, 3, room=room)
    list(driver.play(BOTS[bot](3), ticks(seconds)))
    stage = game.app.stack
    stage.start(ViewerScreen(stage, Path("a.replay"), alter(driver.sealed()), night.clips))
    return driver, game.top.playback


@pytest.mark.parametrize(("level", "bot"), [("village", "reader"), ("arena", "fighter")])
def test_pause_speed_and_seek_all_lead_to_the_same_end(game, night, level, bot):
    driver, playback = watch(game, night, level, bot, 13)
    game.wait(1)
    game.tap("SPACE", "RIGHT")
    game.wait(0.2)
    assert playback.run.tick == ticks(11)
    game.tap("LEFT", "DOWN")
    game.wait(0.2)
    game.tap("SPACE")
    game.wait(ticks=19)
    assert playback.run.tick == ticks(1) + 10
    game.tap("RIGHT", *["UP"] * 9)
    game.wait(0.5)
    assert run_hash(playback.run) == run_hash(driver.run)
    assert "Speed 8× E Again" in game.words()
    assert "strays" not in game.words()
    game.tap("ESCAPE")
    assert game.top is None


def test_a_replay_that_has_strayed_says_so_and_reaches_its_end(game, night):
    def altered(recording):
        copy = structs.replace(recording, intents=bytearray(recording.intents))
        copy.set_intent(ticks(1.5), Intent(move=-1))
        return copy

    _, playback = watch(game, night, "village", "reader", 2, altered)
    game.wait(2)
    assert playback.over
    assert "this run strays at 0:01" in game.words()


def test_a_watcher_gets_the_story_and_its_captions_but_no_lessons(game, night, no_scenery):
    game.choose(captions=True)
    watch(game, night, "village", "reader", 40)
    game.wait(2)
    assert night.rules.levels["village"].title in game.words()
    assert "Hold up the torch" not in game.words()
    sound = game.app.stack.sound
    while not sound.captions:
        assert not game.top.playback.over
        game.wait(ticks=1)
    assert sound.captions[-1].text in game.words()


def until_it_stands_still(game, playback):
    tick = -1
    while playback.run.tick != tick:
        tick = playback.run.tick
        game.wait(ticks=1)
    game.wait(0.5)


def test_a_replay_stops_for_a_page_until_it_is_read_or_passed_over(game, night, no_scenery):
    _, playback = watch(game, night, "village", "reader", 40)
    until_it_stands_still(game, playback)
    ((house, text_id),), tick = playback.run.account.pages_read.items(), playback.run.tick
    assert " ".join(night.rules.houses[house].page(text_id).text.split()) in game.words()
    game.tap("SPACE")
    game.wait(20)
    game.tap("SPACE")
    assert playback.run.tick == tick
    game.tap("RIGHT")
    assert playback.run.tick == tick + 1


def test_a_door_is_shown_once_and_with_nothing_to_choose(game, night, no_scenery):
    driver = Driver(night.rules, "village", 3)
    prince, door = driver.run.world.prince, night.rules.levels["village"].door("forge")
    prince.x, prince.y = door.x, night.rules.levels["village"].floors[door.floor].height(door.x)
    driver = Driver.resuming(night.rules, driver.run)
    for pressed in (0, USE, *[0] * 60):
        driver.advance(Intent(pressed=pressed))
    stage = game.app.stack
    stage.start(ViewerScreen(stage, Path("a.replay"), driver.sealed(), night.clips))
    until_it_stands_still(game, game.top.playback)
    assert " ".join(night.rules.houses["forge"].description.split()) in game.words()
    assert "Walk on" not in game.words()
    game.wait(20)
    assert game.top.playback.over


def test_a_finished_night_ends_with_dawn_and_can_be_watched_again(game, night, no_scenery):
    last = night.rules.levels["castle"].rooms[-1].name
    driver, playback = watch(game, night, "castle", "reader", 600, room=last)
    assert driver.run.outcome == "finished"
    game.click(1560, 1003)  # the end of the bar
    game.wait(17)
    assert "Dawn" in game.words() and "woke none" in game.words()
    game.wait(22)
    assert "The rooms" in game.words() and "Again" in game.words()
    game.tap("SPACE")
    game.wait(1)
    assert playback.run.tick <= ticks(1) and "The rooms" not in game.words()


def test_a_continued_nights_dawn_counts_the_levels_before_its_replay(night):
    run = Driver(night.rules, "undercroft", 3).run
    assert first_level_of(run) == "undercroft"
    run.account.deeds.append(Deed(1, "road", "fight", 1))
    assert first_level_of(run) == "road"
