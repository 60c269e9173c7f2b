"""The two endings, from the held button to dawn."""

from pathlib import Path

import pygame
import pytest

from prince.app.ending import finale
from prince.app.ending.screen import FinaleScreen
from prince.app.ending.valley import NEAR, sleepers
from prince.app.screens.dawn.screen import DawnScreen
from prince.app.screens.replay.viewer import ViewerScreen
from prince.content.levels.level import Spot
from prince.sim.context import TickContext
from prince.sim.snapshot import run_hash
from prince.sim.step import new_run
from prince.view.ending import overlook
from tests.app.keep import BEACON, TROUGH, enter, keep


def record(game, figure_id, *whats):
    for what in whats:
        TickContext(game.run, game.play.driver.rules).record(what, game.run.world.figure(figure_id))


def offer(game, spot):
    game.stand(0, spot.x - 1)
    game.key("E")
    game.wait(game.play.driver.rules.tuning.fire.offer_s + 0.1)
    game.key("E", down=False)


def picture(game):
    game.app.draw()
    return game.app.window.canvas.screenshot()


def test_the_prompt_fills_while_the_button_is_held_and_letting_go_ends_nothing(game, night):
    enter(game, night)
    game.stand(0, BEACON.x - 1)
    game.key("E")
    game.wait(1)
    assert game.play.hud.prompts.progress == pytest.approx(0.5, abs=0.05)
    game.key("E", down=False)
    game.wait(2)
    assert (game.play.hud.prompts.progress, game.run.outcome) == (None, None)


def test_the_beacon_lights_the_valley_names_the_spared_and_leads_to_dawn(game, night):
    enter(game, night)
    record(game, 0, "known")
    record(game, 1, "known", "fight")
    offer(game, BEACON)
    assert isinstance(game.top, FinaleScreen)
    before = run_hash(game.run)
    game.wait(3)
    red, _, blue, _ = pygame.transform.average_color(picture(game))
    assert red < blue
    game.wait(finale.VALLEY_AT_S + 6)
    red, _, blue, _ = pygame.transform.average_color(picture(game))
    assert red > blue + 30
    assert game.words() == "Hob"
    game.wait(12)
    assert game.words() == ""
    game.wait(30)
    assert isinstance(game.top, DawnScreen)
    assert "One walked home, and two ran for the tower." in " ".join(game.top.night_summary.words)
    assert run_hash(game.run) == before


def test_in_the_dark_his_red_drains_and_nothing_moves_again(game, night):
    def red_pixels():
        return pygame.mask.from_threshold(picture(game), (180, 28, 40), (50, 20, 25, 255)).count()

    enter(game, night)
    game.choose(flicker=False)
    game.play.scene.display_options = game.app.stack.display_options
    offer(game, TROUGH)
    game.wait(overlook.DRAINS_S[0])
    assert red_pixels() > 200
    game.wait(finale.DISSOLVE_S[1] - overlook.DRAINS_S[0] + 1)
    assert red_pixels() == 0
    last = pygame.surfarray.array3d(picture(game)).astype(int)
    game.wait(2)
    change = abs(pygame.surfarray.array3d(picture(game)) - last).max(axis=2)
    assert change.max() < 8


def test_one_press_only_offers_the_skip_and_a_second_takes_it(game, night):
    enter(game, night)
    offer(game, TROUGH)
    game.tap("RETURN", "RETURN")
    game.wait(2)
    game.tap("RETURN")
    game.wait(finale.OFFER_S + 1)
    assert isinstance(game.top, FinaleScreen)
    game.tap("RETURN", "RETURN")
    game.wait(1)
    assert isinstance(game.top, DawnScreen)


def test_a_night_with_no_beacon_goes_straight_to_dawn(game, night):
    enter(game, night, keep(beacon=None, trough=None, exit=BEACON))
    game.stand(0, BEACON.x)
    game.wait(0.1)
    assert isinstance(game.top, DawnScreen)


def test_a_replay_shows_the_ending_before_dawn(game, night):
    enter(game, night, keep(beacon=Spot("beacon", 0, 1.0)))
    game.key("E")
    game.wait(2.2)
    game.choose(captions=True)
    stack = game.app.stack
    stack.start(ViewerScreen(stack, Path("x.replay"), game.play.driver.sealed(), night.clips))
    game.wait(2.2 + finale.PLAY_FADE_S + overlook.CATCHES_S)
    assert "The beacon catches" in game.words()
    game.tap("RIGHT", "RIGHT")
    game.wait(4)
    assert "Dawn" in game.words()


def test_the_valley_has_all_but_the_writers_at_home_and_shows_both_fates_large(night):
    run = new_run(night.rules, "village", 1)
    strangers = [figure for figure in run.world.figures if not figure.carries]
    for figure in run.world.figures:
        whats = ["fight", "sent_home"] if figure.carries else ["fight"] * (figure is strangers[0])
        for what in ["known", *whats]:
            TickContext(run, night.rules).record(what, figure)
    everyone = sleepers(run, night.rules, "road")
    road = len(night.rules.levels["road"].slots)
    assert len(everyone) == road + len(strangers)
    assert sum(one.spared for one in everyone) == len(strangers) - 1
    assert {one.spared for one in everyone[:NEAR]} == {True, False}
