"""Keys, mouse and pads, and the ways that each of them is known to go wrong."""

import pygame
import pytest

from prince.app.input.bindings import NORTH, Action
from prince.app.input.button_labels import Device
from prince.app.screens.pause import PauseScreen
from prince.sim.intent import SWORD, TORCH, aim_steps
from prince.sim.world import DrainedState, PrinceState
from tests.app.virtual_pad import VirtualPad

LEFT_X, LEFT_Y = pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY


def test_a_tap_between_two_ticks_is_not_lost(game):
    for name in ("J", "D"):
        game.key(name)
        game.key(name, down=False)
    game.app.update(0.001)
    game.wait(ticks=1)
    assert (game.intent.pressed, game.intent.move, game.prince.act) == (SWORD, 1, PrinceState.SWING)
    game.wait(ticks=1)
    assert (game.intent.pressed, game.intent.move) == (0, 0)


def test_of_two_directions_the_later_wins_and_the_other_resumes(game):
    game.key("D")
    game.key("LEFT")
    game.wait(ticks=2)
    assert game.intent.move == -1
    game.key("LEFT", down=False)
    game.wait(ticks=1)
    assert game.intent.move == 1


def test_on_a_french_keyboard_the_same_place_walks_left_and_prompts_say_q(game):
    legend = game.app.devices.legend
    assert legend.name(pygame.KSCAN_A) == "A"
    game.key("A", letter="q")
    game.wait(ticks=1)
    assert (game.intent.move, game.intent.held) == (-1, 0)
    assert legend.name(legend.controls(Action.LEFT)[0].code) == "Q"


def test_losing_focus_pauses_and_lets_go_of_keys_that_never_come_up(game):
    game.key("D")
    game.key("LALT")
    game.wait(0.2)
    game.post(pygame.WINDOWFOCUSLOST)
    game.wait(0.5)
    assert isinstance(game.top, PauseScreen)
    game.tap("RETURN")
    game.wait(0.3)
    assert game.playing
    assert not game.app.window.fullscreen
    assert game.prince.vx == 0


def test_f11_and_alt_enter_toggle_full_screen_and_choose_nothing(game):
    game.tap("ESCAPE", "F11")
    game.wait(0.5)
    assert game.app.window.fullscreen
    game.key("LALT")
    game.tap("RETURN")
    assert not game.app.window.fullscreen
    assert isinstance(game.top, PauseScreen)


def test_a_resting_or_bumped_mouse_does_not_aim(game):
    game.point(900, 300)
    game.point(904, 303)
    game.key("K")
    game.wait(ticks=2)
    assert (game.intent.held, game.intent.aim) == (TORCH, None)


@pytest.mark.parametrize("reshaping", ["F11", pygame.WINDOWSIZECHANGED, pygame.WINDOWMOVED])
@pytest.mark.parametrize("late_s", [0, 2])
def test_a_window_that_changes_under_a_resting_pointer_does_not_aim(game, reshaping, late_s):
    game.point(1500, 300)
    game.key("K")
    game.wait(ticks=1)
    if reshaping == "F11":
        game.key("F11")
    else:
        game.post(reshaping, x=0, y=0)
    game.wait(late_s)
    game.point(20, 300)
    game.wait(1)
    game.point(22, 301)
    game.wait(ticks=1)
    assert (game.intent.aim, game.prince.facing) == (None, 1)
    game.point(200, 600)
    game.wait(ticks=1)
    assert game.intent.aim is not None


def test_a_resize_leaves_the_choice_alone_and_a_click_just_after_it_counts(game):
    game.tap("ESCAPE")
    first, second, third = (choice.box.center for choice in game.top.choices[:3])
    game.point(0, 0)
    game.point(*second)
    game.wait(0.5)
    game.point(*third)
    game.post(pygame.WINDOWSIZECHANGED, x=0, y=0)
    game.wait(ticks=2)
    game.point(*first)
    game.wait(ticks=1)
    assert game.top.chosen == 1
    game.click(*first)
    assert game.playing


def test_a_moved_mouse_aims_through_the_bars_until_it_is_left_alone(game):
    x, y = game.play.scene.to_screen(game.prince.x, game.prince.y + 1.7)
    game.point(0, 0)
    game.point(x + 300, y - 300)
    game.key("K")
    game.wait(ticks=1)
    assert game.intent.aim == pytest.approx(aim_steps(45), abs=2)
    game.wait(3)
    assert game.intent.aim is not None
    game.key("K", down=False)
    game.wait(2)
    assert game.intent.aim is None


def test_a_click_behind_him_turns_him_to_strike(game):
    game.click(5, 600)
    assert (game.prince.facing, game.prince.act) == (-1, PrinceState.SWING)


def test_a_worn_stick_moves_nothing_and_prompts_stay_on_the_keyboard(game, pad):
    start = game.prince.x
    for axis in (LEFT_X, LEFT_Y, pygame.CONTROLLER_AXIS_RIGHTX):
        pad.set_axis(axis, 0.15)
    game.wait(10)
    assert (game.prince.x, game.intent.aim) == (start, None)
    assert game.app.devices.legend.device is Device.KEYS
    game.tap("ESCAPE")
    pad.set_axis(LEFT_Y, 0.16)
    game.wait(1)
    assert game.top.chosen == 0


def test_the_dead_zone_is_a_setting(game, pad):
    game.choose(dead_zone_pct=10)
    pad.set_axis(LEFT_X, 0.15)
    game.wait(ticks=1)
    assert game.intent.move == 1


def test_the_right_stick_aims_and_prompts_follow_the_pad(game, pad):
    pad.set_axis(pygame.CONTROLLER_AXIS_RIGHTX, -0.7)
    pad.set_axis(pygame.CONTROLLER_AXIS_RIGHTY, -0.7)
    game.wait(ticks=1)
    assert game.intent.aim == aim_steps(135)
    assert game.app.devices.legend.controls(Action.USE) == [NORTH]


def test_fifty_replugs_with_doubled_and_stale_events_leave_one_working_pad(game):
    for turn in range(50):
        with VirtualPad():
            game.post(pygame.CONTROLLERDEVICEADDED, device_index=0)
            if turn % 2:
                game.wait(ticks=1)
        game.post(pygame.CONTROLLERDEVICEADDED, device_index=3)
        game.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=9999)
    with VirtualPad() as pad:
        game.wait(ticks=1)
        pad.set_axis(LEFT_X, 1)
        game.wait(ticks=1)
        assert list(game.app.devices.pads.open) == [pad.instance_id]
        assert game.intent.move == 1


def test_losing_the_pad_in_use_pauses_but_losing_an_idle_one_does_not(game, pad):
    pad.set_axis(LEFT_X, 1)
    with VirtualPad():
        game.wait(0.2)
    game.wait(0.2)
    assert game.playing
    pad.unplug()
    game.wait(ticks=1)
    assert isinstance(game.top, PauseScreen)
    game.tap("ESCAPE")
    assert game.intent.move == 0


def test_the_pad_rumbles_harder_as_a_stare_goes_on_and_at_a_blow(game, pad):
    felt = []
    game.app.devices.pads.rumble = lambda instance_id, low, high: felt.append((low, high))
    figure = min(game.run.world.figures, key=lambda figure: figure.x)
    game.prince.x = figure.x - 2.5
    game.wait(0.5)
    assert not felt
    pad.set_axis(pygame.CONTROLLER_AXIS_TRIGGERLEFT, 1)
    game.wait(0.65)
    assert felt[0][0] < 0.1 < 0.25 < felt[-1][0] <= game.play.driver.rules.tuning.stare.rumble
    game.wait(3)
    assert figure.state is not DrainedState.WANDER
    assert (1.0, 1.0) in felt
