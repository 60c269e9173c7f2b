"""The tools on a Mac's keyboard and a Russian one, and the overlay's key for debris."""

import pygame
import pytest

from prince.sim.replay.playback import Playback
from prince.store.scores import TUNED
from prince.view.clips.library import ClipLibrary
from prince.view.scene import Scene
from tests.stored import verifies
from tests.workshop.designer import Designer


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.setattr(ClipLibrary, "preload", lambda *_: None)
    monkeypatch.setattr(Scene, "draw", lambda *_: None)
    (tmp_path / "mine.toml").write_text("# mine\n")
    game = Designer(["stare", "--tuning", tmp_path / "mine.toml"])
    game.until(lambda: game.run.tick > 0)
    yield game
    game.close()


def strike(hands, place, letter, mod):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        hands.post(kind, scancode=getattr(pygame, f"KSCAN_{place}"), key=ord(letter), mod=mod)


@pytest.mark.parametrize(
    ("mod", "opens"),
    [
        (pygame.KMOD_LGUI, True),
        (pygame.KMOD_LCTRL, True),
        (pygame.KMOD_LCTRL | pygame.KMOD_RALT, False),  # AltGr
        (0, False),
    ],
)
def test_cmd_or_ctrl_with_a_digit_is_its_function_key(game, mod, opens):
    for digit in "123":
        strike(game, digit, digit, mod)
    game.wait(ticks=1)
    assert [tool.is_open for tool in game.workshop.tools] == [opens] * 3


@pytest.mark.parametrize(("place", "letter"), [("S", "ы"), ("SEMICOLON", "s")])  # and Dvorak
def test_ctrl_s_saves_on_any_layout(game, tmp_path, place, letter):
    game.hit("F1")
    game.enter("drained.hits", "7")
    strike(game, place, letter, pygame.KMOD_LCTRL)
    game.look()
    assert "hits = 7" in (tmp_path / "mine.toml").read_text()


def test_the_studios_letters_work_on_a_russian_layout(sit):
    artist = sit("walker")
    before = artist.model.showing.onion
    strike(artist, "O", "щ", 0)
    artist.wait()
    assert artist.model.showing.onion != before


def test_f8_in_the_overlay_lets_debris_loose_marks_the_score_and_replays(game):
    game.tap("F8")
    assert not game.run.world.bodies
    game.tap("F2", "F8")
    game.wait(1)
    assert len(game.run.world.bodies) == 1
    assert TUNED in game.play.playthrough.attempt.flags
    assert verifies(Playback(game.play.driver.sealed()))
