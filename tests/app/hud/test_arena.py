"""The arena as it is played: its controls, its HUD, its weight, and one more go."""

import pygame
import pytest
from msgspec import structs

from prince.app.hud.arena.banner import BANNER_S
from prince.app.hud.hints import WARDEN
from prince.app.screens.pause import ControlsScreen
from prince.app.screens.play import PlayScreen
from prince.app.screens.results import GUARD_S, ResultsScreen
from prince.bots import BOTS
from prince.sim.driver import Driver
from prince.sim.intent import ROLL, TORCH
from prince.sim.world import PrinceState
from prince.tuning import retuned, ticks

POT_LINE = "A pot burns him too. Keep well back, and throw only while its ring is gold."
SWORD_LINE = "Let them come, and strike as they reach him. A miss leaves the prince open."


@pytest.fixture
def enter(game, night):
    """Go to the arena, with some tunables changed."""

    def entered(changes=None, **fields):
        rules = structs.replace(night.rules, tuning=retuned(night.rules.tuning, changes or {}))
        arena = night._replace(level="arena", rules=rules, **fields)
        game.app.stack.start(PlayScreen(game.app.stack, arena))
        game.wait(ticks=1)

    return entered


def until(game, happened, seconds=30):
    for _ in range(ticks(seconds)):
        if happened():
            return
        game.wait(ticks=1)
    pytest.fail("it never happened")


def die(game, score):
    game.run.world.arena.score, game.prince.health = score, 1
    until(game, lambda: not game.playing)


@pytest.mark.parametrize("key", ["I", "V"])
def test_a_key_throws_a_pot_and_the_hud_counts_the_wait(game, enter, key):
    enter()
    game.tap(key)
    assert len(game.run.world.pots) == 1
    assert "15 s" in game.words()


def test_the_right_button_throws_at_the_pointer_and_leaves_the_torch_down(game, enter):
    enter()
    game.point(900, 500)
    game.click(100, 100, pygame.BUTTON_RIGHT)
    (pot,) = game.run.world.pots
    assert pot.vx < 0 < pot.vy - 3
    assert not game.intent.held & TORCH


def test_a_click_throws_along_the_arc_that_shows_when_the_pointer_has_stopped_aiming(game, enter):
    enter()
    game.point(900, 500)
    game.point(100, 100)
    game.wait(2)
    assert game.prince.throw_deg == 0
    game.post(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_RIGHT, pos=(33, 93))
    game.wait(ticks=1)
    assert game.run.world.pots[0].vx > 0
    game.wait(0.5)
    assert 90 < game.prince.throw_deg < 180


@pytest.mark.parametrize("key", ["J", "L"])
def test_a_throw_that_a_swing_or_a_roll_outlasts_is_explained(game, enter, key):
    enter()
    game.tap(key)
    game.tap("I")
    game.wait(0.4)
    assert not game.run.world.pots
    assert "in the middle of a swing" in game.words()


def test_a_resting_mouse_keeps_aiming_the_throw(game, enter):
    enter()
    game.click(100, 100)
    game.wait(3)
    assert 90 < game.prince.throw_deg < 180


def test_the_right_trigger_throws_along_the_right_stick_and_the_blast_is_felt(game, enter, pad):
    enter()
    felt = []
    game.app.devices.pads.rumble = lambda instance_id, low, high: felt.append(low)
    pad.set_axis(pygame.CONTROLLER_AXIS_RIGHTX, -1)
    pad.set_axis(pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 1)
    game.wait(ticks=2)
    assert game.run.world.pots[0].vx == pytest.approx(-12, abs=0.1)
    assert max(felt) == 0
    until(game, lambda: not game.run.world.pots)
    assert max(felt) == 1


def test_the_hud_tells_the_wave_and_pays_visibly_for_calling_early(game, enter):
    enter(wave=3)
    until(game, lambda: game.run.world.figures)
    assert "Call them early" not in game.words()  # the banner is up
    game.wait(BANNER_S + 0.1)
    assert all(part in game.words() for part in ("Wave 3", "10 left", "Call them early", "100"))
    game.prince.x, game.prince.facing = game.run.world.figures[0].x - 3, 1
    game.key("K")
    until(game, lambda: game.run.world.arena.called)
    assert f"+{game.run.world.arena.score} called early" in game.words()


def test_a_newcomer_is_told_of_the_pot_and_the_sword_before_anyone_reaches_him(game, enter):
    enter()
    said = []
    while game.prince.health == 100:
        said.append(game.play.hud.notice.words)
        game.wait(ticks=1)
    assert list(dict.fromkeys(said)) == ["", POT_LINE, SWORD_LINE]
    assert said.count(POT_LINE) > ticks(4) and said.count(SWORD_LINE) > ticks(2)
    game.wait(0.5)
    assert "Roll through them" in game.words()


def test_the_pot_is_not_offered_in_a_melee(game, enter, no_scenery):
    enter()
    game.wait(3)
    assert "Fire pot" in game.words()
    until(game, lambda: game.prince.health < 100)
    assert "Fire pot" not in game.words()


@pytest.mark.parametrize("best", [0, 5000])
def test_whoever_burns_himself_is_told_at_once(game, enter, no_scenery, best):
    enter({"arena.health": 500.0}, best=best)
    game.point(900, 500)
    game.click(960, 1070, pygame.BUTTON_RIGHT)
    until(game, lambda: game.prince.health < 500, 1)
    game.wait(3)
    assert "His own pot burnt him" in game.words()


def test_the_warden_is_named_over_his_gauge(game, enter):
    enter(wave=10)
    until(game, lambda: game.run.world.figures)
    assert "Wave 10  ·  the Warden" in game.words()


def test_no_advice_is_written_over_the_wardens_tells(game, enter):
    enter(wave=10)
    until(game, lambda: game.run.world.figures)
    lettering, heights = game.app.stack.painter.lettering, {}
    lettering.write = lambda canvas, text, x, y, *style, **look: heights.update({text: y})
    game.wait(BANNER_S + 0.5)
    game.app.draw()
    del lettering.write
    assert heights["Jump his low sweep. Roll through the rest."] < 300


def test_jumping_is_taught_when_the_warden_comes_even_on_a_later_go(game, enter):
    enter(wave=10)
    die(game, 100)
    game.wait(1)
    game.tap("E")
    game.wait(1.2)
    assert "Jump" not in game.words()
    until(game, lambda: game.run.world.figures)
    game.wait(BANNER_S + 0.1)
    assert game.words().count("Jump") == 2  # the advice, and the key
    game.tap("SPACE")
    game.wait(1)
    assert game.words().count("Jump") == 1


def test_while_the_warden_stands_the_only_advice_is_about_him(game, enter):
    enter({"arena.health": 5000.0}, wave=10)
    said = set()
    for _ in range(25):
        game.wait(1)
        said.add(game.play.hud.notice.words)
    assert said == {"", WARDEN.words}


@pytest.mark.parametrize(("wave", "told"), [(1, "Drained reached him"), (10, "The Warden cut")])
def test_the_results_say_who_killed_him(game, enter, no_scenery, wave, told):
    enter({"arena.unasked_s": 0.1}, wave=wave)
    die(game, 0)
    game.wait(0.3)
    assert told in game.words()


def test_the_results_own_up_to_his_own_pot(game, enter, no_scenery):
    enter()
    game.tap("I")
    until(game, lambda: game.run.world.pots)
    game.prince.health = 1
    while game.run.world.pots:
        game.prince.x = game.run.world.pots[0].x
        game.wait(ticks=1)
    until(game, lambda: not game.playing)
    game.wait(0.3)
    assert "His own fire pot" in game.words()


def test_nought_is_not_the_score_to_beat(game, enter):
    enter({"arena.unasked_s": 0.1})
    die(game, 0)
    game.wait(1)
    assert "to beat" not in game.words()


def test_the_arena_has_no_pages_and_lists_its_own_controls(game, enter):
    enter()
    game.tap("TAB")
    assert game.playing
    game.tap("ESCAPE")
    game.wait(0.3)
    assert "Pages" not in game.words()
    game.tap("S", "E")
    game.wait(0.3)
    assert isinstance(game.top, ControlsScreen)
    assert "fire pot" in game.words()


def test_mashing_cannot_skip_the_results_and_then_one_press_begins_again(game, enter):
    enter({"arena.unasked_s": 0.1}, wave=4)
    die(game, 1234)
    for _ in range(ticks(GUARD_S) // 3):
        game.tap("SPACE", "J", "S")
    assert isinstance(game.top, ResultsScreen)
    game.wait(0.3)
    assert all(part in game.words() for part in ("1,234", "4 WAVE", "FELLED", "CALLED", "TIME"))
    game.tap("SPACE")
    assert game.playing
    assert (game.run.world.arena.wave, game.run.world.arena.score) == (4, 0)
    assert game.prince.grounded
    assert "BEST 1,234" in game.words()
    die(game, 50)
    game.wait(1)
    assert "best is 1,234. That was 1,184 short" in game.words()


def test_clicking_on_past_his_death_does_not_quit_the_game(game, enter):
    enter({"arena.unasked_s": 0.1})
    die(game, 100)
    over_quit = game.top.choices[-1].box.center
    for _ in range(10):
        game.click(*over_quit)
        game.wait(0.3)
    assert isinstance(game.top, ResultsScreen)
    game.wait(GUARD_S)
    game.click(*over_quit)
    assert game.top is None


def test_a_blast_holds_the_world_and_a_press_meanwhile_is_kept(game, enter):
    enter()
    game.tap("I")
    until(game, lambda: not game.run.world.pots)
    tick = game.run.tick
    game.tap("L")
    game.wait(ticks=ticks(game.play.driver.rules.tuning.hit_stop.blast_s) - 1)
    assert game.run.tick == tick
    game.wait(ticks=1)
    assert (game.run.tick, game.intent.pressed, game.prince.act) == (
        tick + 1,
        ROLL,
        PrinceState.ROLL,
    )


def test_hit_stop_changes_nothing_in_a_run(game, enter):
    enter(player=BOTS["fighter"])
    game.wait(20)
    assert game.run.tick < ticks(20)
    unheld = Driver(game.play.driver.rules, "arena", game.run.seed, onward=game.run.onward)
    for _ in unheld.play(BOTS["fighter"](game.run.seed), game.run.tick):
        pass
    assert unheld.run == game.run


@pytest.mark.parametrize(("best", "taught"), [(300, True), (1000, False)])
def test_whoever_fell_in_the_first_wave_is_taught_again(game, enter, best, taught):
    enter(best=best)
    game.wait(5)
    assert (game.play.hud.notice.words == POT_LINE) is taught
