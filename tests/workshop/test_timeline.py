"""Rewind and retune, through real events."""

import pytest

from prince.app.screens.results import ResultsScreen
from prince.sim.replay.playback import Playback
from prince.sim.snapshot import run_hash
from prince.sim.world import DrainedState
from prince.workshop.timeline.history import KEPT_TICKS
from tests.stored import verifies
from tests.workshop.designer import Designer


@pytest.fixture
def begin(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    games = []

    def begin(*words):
        games.append(game := Designer(words))
        game.until(lambda: game.run.tick > 0)
        return game

    yield begin
    for game in games:
        game.close()


def rewind_of(game):
    return game.workshop.tools[-1].rewind


def replays(game):
    return verifies(Playback(game.play.driver.sealed()))


def stare_until_he_dies(game):
    game.key("K")
    game.key("D")
    game.until(lambda: any(figure.light_ticks for figure in game.run.world.figures))
    game.key("D", down=False)
    game.until(lambda: game.run.account.count("death"))
    game.key("K", down=False)
    game.wait(2.5)


def test_a_rewind_over_a_death_with_nothing_changed_gives_the_same_hash(begin):
    game = begin("stare")
    stare_until_he_dies(game)
    tick, present = game.run.tick, run_hash(game.run)
    game.hit("F3")
    game.drag("timeline", 0.9, 0.1)
    assert game.run.tick < tick / 4 and not game.run.account.count("death")
    game.tap("SPACE")
    game.until(lambda: game.run.tick == tick)
    assert run_hash(game.run) == present
    game.key("RETURN")
    game.app.update(0)
    assert rewind_of(game) is None and run_hash(game.run) == present
    game.wait(0.5)
    assert replays(game)


def test_a_changed_value_parts_the_futures_and_he_plays_on_in_the_new_one(begin):
    game = begin("stare")
    stare_until_he_dies(game)
    game.hit("F3", "HOME", "F1")
    game.enter("drained.rush_mps", "1")
    game.until(lambda: not rewind_of(game).working)
    game.hit("END")
    assert rewind_of(game).future.parting.words == "#1 moves differently"
    assert "#1 was: wander" in game.words()
    shown = run_hash(game.run)
    game.key("RETURN")
    game.app.update(0)
    assert run_hash(game.run) == shown and game.value("drained.rush_mps") == 1
    game.wait(0.5)
    assert replays(game)


def test_the_old_and_new_outcomes_stand_side_by_side(begin):
    game = begin("stare")
    stare_until_he_dies(game)
    game.hit("F3", "HOME", "F1")
    game.enter("drained.reveal_s", "5")
    game.until(lambda: not rewind_of(game).working)
    assert "deaths 1 0" in game.words()


@pytest.mark.soak
def test_cancelling_leaves_the_present_untouched(begin):
    game = begin("stare")
    stare_until_he_dies(game)
    driver, present, was = game.play.driver, run_hash(game.run), game.value("drained.reveal_s")
    game.hit("F3", "HOME", "F1")
    game.enter("drained.reveal_s", "2")
    game.key("ESCAPE")
    game.app.update(0)
    assert game.play.driver is driver and run_hash(game.run) == present
    assert game.value("drained.reveal_s") == was and not driver.recording.changes


@pytest.mark.soak
def test_the_arenas_end_can_be_taken_back(begin):
    game = begin("arena", "--wave", 4)
    game.until(lambda: game.wait(1) or isinstance(game.top, ResultsScreen))
    game.hit("F3", "ESCAPE")
    assert isinstance(game.top, ResultsScreen)
    game.hit("F3", "HOME")
    assert rewind_of(game).past.last_tick - game.run.tick <= KEPT_TICKS
    game.hit("RETURN")
    game.wait(0.5)
    assert game.playing and game.run.outcome is None and replays(game)


@pytest.mark.soak
def test_it_goes_back_into_the_level_before(begin):
    game = begin("road")
    way_out = game.rules.levels["road"].exit
    game.stand(way_out.floor, way_out.x - 4)
    for figure in game.run.world.figures:
        figure.state = DrainedState.HOME
    game.wait(0.5)
    game.key("D")
    game.until(lambda: game.run.world.level != "road" and game.run.world.ticks > 30)
    game.key("D", down=False)
    game.hit("F3", "UP", "LEFT")
    assert game.run.world.level == "road"
    game.tap("HOME", "RETURN")
    assert game.run.world.level == "road" and game.play.playthrough.attempt.arrival is None
