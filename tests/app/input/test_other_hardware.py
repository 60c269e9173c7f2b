"""Pads that SDL does not know or shows twice, remapped keys, and a mouse that aims."""

import ctypes
from unittest.mock import Mock

import pygame
import pytest

from prince.app.input.gamepads import BLUETOOTH_RUMBLE_HINTS, GUESSED
from prince.app.screens.pause import PauseScreen
from prince.render.sdl import LIBRARY
from prince.sim.intent import JUMP
from tests.app.virtual_pad import VirtualPad

START, DOWN = pygame.CONTROLLER_BUTTON_START, pygame.CONTROLLER_BUTTON_DPAD_DOWN


def press(game, pads, button, apart_ticks=1):
    for down in (True, False):
        for pad in pads:
            pad.set_button(button, down)
            game.wait(ticks=apart_ticks)
    game.wait(0.3)


@pytest.mark.parametrize(("buttons", "start"), [(12, 9), (8, 7)])
def test_an_unknown_pad_walks_jumps_and_pauses_and_says_once_that_it_is_a_guess(
    game, buttons, start
):
    game.app.stack.notify = Mock()
    with VirtualPad(known=False, buttons=buttons) as pad:
        game.wait(ticks=2)
        game.app.stack.notify.assert_not_called()
        pad.set_axis(0, 1)
        pad.set_button(0, True)
        game.wait(ticks=1)
        assert (game.intent.move, game.intent.pressed) == (1, JUMP)
        press(game, [pad], start)
        assert isinstance(game.top, PauseScreen)
    game.app.stack.notify.assert_called_once_with(GUESSED)


def test_pedals_are_not_a_pad(game):
    with VirtualPad(known=False, buttons=0):
        game.wait(ticks=1)
        assert not game.app.devices.pads.open


@pytest.mark.parametrize("apart_ticks", [1, 3])
def test_a_pad_shown_twice_acts_once_a_press(game, pad, apart_ticks):
    with VirtualPad() as twin:
        game.wait(ticks=1)
        press(game, [pad, twin], START, apart_ticks)
        assert isinstance(game.top, PauseScreen)
        press(game, [twin, pad], DOWN, apart_ticks)
        assert game.top.chosen == 1
        press(game, [twin], DOWN)
        assert game.top.chosen == 2


def test_a_pad_that_also_types_keys_acts_once_a_press(game, pad):
    pad.set_button(START, True)
    game.tap("ESCAPE")
    game.wait(0.3)
    assert isinstance(game.top, PauseScreen)


def test_bluetooth_rumble_is_switched_on_only_by_a_rumble(game, pad):
    get_hint = ctypes.CFUNCTYPE(ctypes.c_char_p, ctypes.c_char_p)(("SDL_GetHint", LIBRARY))
    for hint in BLUETOOTH_RUMBLE_HINTS:
        LIBRARY.SDL_ResetHint(hint.encode())
    press(game, [pad], DOWN)
    for rumble_pct, value in ((0, None), (100, b"1")):
        game.choose(rumble_pct=rumble_pct)
        game.app.devices.rumble(1, 1)
        assert {get_hint(hint.encode()) for hint in BLUETOOTH_RUMBLE_HINTS} == {value}


@pytest.mark.parametrize(("place", "meaning"), [("CAPSLOCK", "ESCAPE"), ("ESCAPE", "CAPSLOCK")])
def test_with_caps_lock_and_esc_swapped_both_pause(game, place, meaning):
    game.key(place, letter=meaning)
    game.wait(ticks=1)
    assert isinstance(game.top, PauseScreen)


def test_a_swapped_key_that_the_player_has_bound_keeps_its_action(game):
    game.choose(story_controls={"jump": ("key:capslock",)})
    game.key("CAPSLOCK", letter="ESCAPE")
    game.wait(ticks=1)
    assert game.playing and game.intent.pressed == JUMP


def test_an_aiming_pointer_is_held_in_the_window_until_pause(game):
    def held():
        game.wait(0.5)
        game.app.show()
        return game.app.window._native.grab_mouse

    game.app.stack.draw = Mock()
    assert not held()
    game.point(100, 100)
    game.point(900, 500)
    assert held()
    game.tap("ESCAPE")
    assert not held()
