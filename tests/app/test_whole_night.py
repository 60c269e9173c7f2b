"""The village, start to finish, with the reader bot's wishes pressed on real controls."""

import pygame

from prince.app.screens.menus import EndingScreen
from prince.app.screens.reading import DoorScreen, PageScreen
from prince.bots import BOTS
from prince.sim.intent import JUMP, ROLL, SWORD, TORCH, USE, Intent

TAPPED = (SWORD, JUMP, ROLL, USE)


class OnKeys:
    def __init__(self, game):
        self.game, self.held = game, set()

    def send(self, intent):
        wanted = {{-1: "A", 1: "D"}.get(intent.move), {-1: "S", 1: "W"}.get(intent.climb)}
        wanted = (wanted | {"K" if intent.held & TORCH else None}) - {None}
        for name in wanted ^ self.held:
            self.game.key(name, down=name in wanted)
        self.held = wanted
        for bit, name in zip(TAPPED, ("J", "SPACE", "L", "E"), strict=True):
            if intent.pressed & bit:
                self.game.key(name)
                self.game.key(name, down=False)
        self.game.wait(ticks=1)

    def down(self):
        self.game.tap("DOWN")

    def confirm(self):
        self.game.tap("RETURN")


class OnPad:
    def __init__(self, game, pad):
        self.game, self.pad = game, pad

    def send(self, intent):
        self.pad.set_axis(pygame.CONTROLLER_AXIS_LEFTX, intent.move)
        self.pad.set_axis(pygame.CONTROLLER_AXIS_LEFTY, -intent.climb)
        self.pad.set_axis(pygame.CONTROLLER_AXIS_TRIGGERLEFT, bool(intent.held & TORCH))
        for bit, name in zip(TAPPED, "XABY", strict=True):
            if intent.pressed & bit:
                self._tap(name)
        self.game.wait(ticks=1)

    def down(self):
        self._tap("DPAD_DOWN")

    def confirm(self):
        self._tap("A")
        self.game.wait(ticks=1)

    def _tap(self, name):
        for down in (True, False):
            self.pad.set_button(getattr(pygame, f"CONTROLLER_BUTTON_{name}"), down)
            self.game.app.update(0)


def play_the_night(game, hands):
    bot, pins, pages_shown = BOTS["reader"](0), 0, 0
    while not isinstance(game.top, EndingScreen):
        assert game.run.tick < 60 * 600
        if isinstance(game.top, PageScreen):
            pages_shown += 1
            game.wait(0.3)
            hands.confirm()
            continue
        intent = bot.intent(game.run, game.play.driver.rules)
        if not intent.page:
            hands.send(intent)
            continue
        hands.send(Intent(pressed=USE))
        if isinstance(game.top, DoorScreen):
            game.wait(0.3)
            for _ in range(intent.page):
                hands.down()
            hands.confirm()
            pins += 1
    assert game.run.outcome == "finished"
    assert (pins, pages_shown, game.run.account.count("fight")) == (4, 4, 4)
    game.wait(0.3)
    assert "4 FIGHTS the night needed 4 0 DEATHS" in game.words()


def test_the_village_is_finished_on_the_keyboard_and_another_night_begins(game):
    play_the_night(game, OnKeys(game))
    game.tap("ESCAPE")
    assert isinstance(game.top, EndingScreen)
    game.tap("RETURN")
    assert game.playing
    assert (game.run.tick, game.run.outcome) == (1, None)


def test_the_village_is_finished_on_a_pad(game, pad):
    play_the_night(game, OnPad(game, pad))
