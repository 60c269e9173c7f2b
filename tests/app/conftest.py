"""A village in a hidden window, driven through SDL's own event queue."""

import pygame
import pytest

from prince.app.autosave import Autosave
from prince.app.loop import App
from prince.app.run_config import RunConfig
from prince.app.screens.play import PlayScreen
from prince.app.screens.title import open_title
from prince.app.window import open_window
from prince.content.load import load_content
from prince.sim.rules import rules_of
from prince.store.resume import Launch
from prince.view.clips.library import ClipLibrary
from prince.view.scene import Scene
from tests.app.sitting import Sitting
from tests.app.virtual_pad import VirtualPad, allow_unfocused_input

SEED = 7


@pytest.fixture(scope="session")
def night():
    content = load_content()
    return RunConfig(rules_of(content), content.clips, "village", SEED)


@pytest.fixture
def game(night, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr(ClipLibrary, "preload", lambda *_: None)  # most tests never draw
    allow_unfocused_input()
    app = App(open_window((640, 480), "cpu", hidden=True))
    app.stack.start(PlayScreen(app.stack, night))
    pygame.event.clear()
    yield Sitting(app)
    app.close()


@pytest.fixture
def title(game, night):
    """Opens the title as a fresh start of the game would, and returns its keeper."""

    def start():
        autosave = Autosave(game.app.stack, Launch())
        open_title(game.app.stack, night, autosave)
        return autosave

    return start


@pytest.fixture
def no_scenery(monkeypatch):
    """For a test that only reads the words, and need not wait for the art."""
    monkeypatch.setattr(Scene, "draw", lambda *_: None)


@pytest.fixture
def pad(game):
    with VirtualPad() as plugged:
        game.wait(ticks=1)
        yield plugged
