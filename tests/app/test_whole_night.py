"""The night, start to finish, with the reader bot's wishes pressed on real controls."""

import pygame
import pytest

from prince.app.ending.screen import FinaleScreen
from prince.app.homecoming.cutscene import BLACK_TICKS, PLAY_FADE_S, SKIP_FADE_S
from prince.app.homecoming.screen import HomecomingScreen
from prince.app.screens.curio import CurioScreen
from prince.app.screens.dawn.screen import DawnScreen
from prince.app.screens.reading import DoorScreen, PageScreen
from prince.bots import BOTS
from prince.sim.intent import JUMP, RESTART, ROLL, SWORD, TORCH, USE, Intent
from prince.tuning import ticks

TAPPED = (SWORD, JUMP, ROLL, USE)


class OnKeys:
    def __init__(self, game):
        self.game, self.held = game, set()

    def send(self, intent):
        wanted = {{-1: "A", 1: "D"}.get(intent.move), {-1: "S", 1: "W"}.get(intent.climb)}
        wanted |= {name for bit, name in ((TORCH, "K"), (USE, "E")) if intent.held & bit}
        wanted -= {None}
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
        self.pad.set_button(pygame.CONTROLLER_BUTTON_Y, bool(intent.held & USE))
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


def begin_from_the_title(game, hands, level):
    """New night, the road or not, seed 1, begin."""
    skip_the_road = ["From the road"] * (level == "village")
    for label in ("New night", "More", *skip_the_road, "Seed", "1", "Done", "Begin"):
        game.wait(0.3)
        while not game.top.choices[game.top.chosen].words.startswith(label):
            hands.down()
        hands.confirm()
    assert (game.run.seed, game.run.world.level) == (1, level)


def play_until(game, hands, is_there):
    bot, pins, pages_shown, homecomings = BOTS["reader"](0), 0, 0, 0
    while not is_there():
        assert game.run.tick < 60 * 900
        if isinstance(game.top, PageScreen):
            pages_shown += 1
            game.wait(0.3)
            hands.confirm()
            continue
        if isinstance(game.top, CurioScreen):
            game.wait(0.3)
            hands.confirm()
            continue
        if isinstance(game.top, HomecomingScreen):
            homecomings += 1
            game.wait(1)
            hands.confirm()
            game.wait(ticks=ticks(SKIP_FADE_S + PLAY_FADE_S) + BLACK_TICKS + 3)
            continue
        intent = bot.intent(game.run, game.play.driver.rules)
        if intent.pressed & RESTART:  # it was not watching when the room began
            game.play.navigation.restart_room()
            game.wait(ticks=1)
            continue
        if not intent.page:
            hands.send(intent)
            continue
        hands.send(Intent(pressed=USE))
        if isinstance(game.top, DoorScreen):
            game.wait(0.3)
            wanted = len(game.top.choices) - len(game.prince.pages) + intent.page - 1
            while game.top.chosen != wanted:
                hands.down()
            hands.confirm()
            pins += 1
    assert (pins, pages_shown, homecomings, game.run.account.count("fight")) == (4, 4, 4, 4)


def play_the_night(game, hands, autosave):
    first_level = game.run.world.level
    play_until(game, hands, lambda: isinstance(game.top, FinaleScreen))
    hands.send(Intent())
    game.wait(2)
    for _ in range(2):
        hands.confirm()
    game.wait(1)
    assert isinstance(game.top, DawnScreen)
    assert (game.run.outcome, game.run.world.level) == ("finished", "castle")
    assert "castle" in autosave.scores.value.chapters
    assert autosave.find_save() is None
    account, dawn = game.run.account, autosave.scores.value.best_dawn(first_level)
    assert (dawn.ticks, dawn.known, dawn.blows) == (
        game.run.tick,
        account.count("known"),
        account.blows,
    )
    assert [(one.ending, one.best) for one in autosave.replays.list()] == [("finished", True)]
    for words in (
        "woke four on his way, and struck",
        "nobody in any",
        "never read",
        "Play another night",
    ):
        game.wait(1.3)
        hands.confirm()
        game.wait(1)
        assert words in game.words()
    hands.confirm()
    assert game.playing
    assert (game.run.tick, game.run.outcome) == (1, None)


@pytest.fixture(params=[pytest.param("keys", marks=pytest.mark.soak), "pad"])
def hands(request, game):
    return OnKeys(game) if request.param == "keys" else OnPad(game, request.getfixturevalue("pad"))


def test_the_village_is_finished_and_becomes_a_chapter(game, hands, title):
    autosave = title()
    begin_from_the_title(game, hands, "village")
    play_until(game, hands, lambda: game.playing and game.run.world.level == "undercroft")
    assert autosave.find_save().level.name == "undercroft"
    assert autosave.scores.value.chapters == ("village",)


@pytest.mark.soak
def test_the_night_is_finished_and_another_begins(game, hands, title):
    autosave = title()
    begin_from_the_title(game, hands, "road")
    play_the_night(game, hands, autosave)
    assert game.run.world.level == "road"
