"""The game, its menus and its tools draw in any window, with any props and anyone's text."""

import random

import pygame
import pytest
from msgspec import structs

from prince.app.loop import App
from prince.app.ui import theme
from prince.app.ui.rich_text import draw_phrase
from prince.app.window import offscreen
from prince.render.pixel_grid import letterbox
from tests.render.drawings import AWKWARD, KINDS
from tests.workshop import designer as at_work

SIZES = (1, 1), (17, 9), (2, 900), (3000, 2), (4000, 60), (90, 3000)


def cases(quick, many):
    """The first few always, and the rest in a soak."""
    soaked = (pytest.param(case, marks=pytest.mark.soak) for case in range(quick, many))
    return [*range(quick), *soaked]


def size_of(case):
    dice = random.Random(case)
    return SIZES[case] if case < len(SIZES) else [round(2 ** dice.uniform(0, 9)) for _ in "xy"]


def fills_its_frame(canvas):
    shot = canvas.screenshot()
    lit = pygame.surfarray.array3d(shot.subsurface(letterbox(shot.size))).any(axis=2)
    return lit.mean() > 0.5


def with_props_at(content, name, scale_of):
    def scaled(layers):
        return tuple(
            structs.replace(
                layer, props=tuple(structs.replace(one, scale=scale_of()) for one in layer.props)
            )
            for layer in layers
        )

    level = content.levels[name]
    level = structs.replace(level, behind=scaled(level.behind), in_front=scaled(level.in_front))
    return structs.replace(content, levels=content.levels | {name: level})


@pytest.fixture
def game(tmp_path, monkeypatch):
    """Starts a game that draws on a canvas of this size and kind."""
    monkeypatch.chdir(tmp_path)
    opened = []

    def start(level, content, size, kind):
        monkeypatch.setattr(at_work, "open_window", lambda *_, **__: offscreen(size, kind))
        opened.append(designer := at_work.Designer([level], content))
        designer.until(lambda: designer.run.tick > 2)
        return designer

    yield start
    for designer in opened:
        designer.close()


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("case", cases(2, 24))
def test_play_its_menus_and_its_tools_draw_at_any_size(game, content, kind, case):
    level = ("village", "road", "arena", "undercroft")[case % 4]
    designer = game(level, content, size_of(case), kind)
    designer.key("K")
    designer.wait(0.5)
    designer.hit("F2", "F1", "F3", "LEFT")
    assert fills_its_frame(designer.app.window.canvas)
    for keys in (("F3", "F1", "F2"), ("ESCAPE",), ("DOWN", "DOWN", "RETURN")):
        for key in keys:
            designer.tap(key)
            designer.wait(0.3)
            designer.app.draw()
            designer.app.window.canvas.present()


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("case", cases(2, 8))
def test_props_draw_at_any_scale(game, content, kind, case):
    dice = random.Random(case)

    def scale_of():
        return (0.01, 100)[case] if case < 2 else 10 ** dice.uniform(-2, 2)

    designer = game("village", with_props_at(content, "village", scale_of), (320, 180), kind)
    designer.app.draw()
    assert fills_its_frame(designer.app.window.canvas)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("case", cases(2, 16))
def test_the_studio_draws_at_any_size_and_zoom(sit, kind, case):
    artist = sit(("prince_run", "walker", "castle", "drained_walk")[case % 4])
    artist.studio.window = offscreen(size_of(case), kind)
    artist.press("t", "o", "s")
    for key in ["MINUS"] * 9 + ["EQUALS"] * 12:
        artist.press(key)
    assert fills_its_frame(artist.studio.window.canvas)


def test_a_settings_file_with_a_nul_in_a_key_is_told_of(prince_home, content, game):
    (prince_home / "settings.json").write_text('{"format":1,"a\\u0000b":1}')
    designer = game("stare", content, (320, 180), "cpu")
    designer.wait(0.5)
    assert "settings.json" in designer.words()


@pytest.mark.parametrize("text", AWKWARD, ids=lambda text: ascii(text[:6]))
def test_any_text_draws_in_notices_pages_and_tools(sit, text):
    artist = sit("walker")
    widgets, stage = artist.studio.widgets, App(artist.studio.window).stack
    canvas, painter, box = widgets.canvas, stage.painter, (0, 0, 400, 80)
    artist.model.say(f"{text}. {text}", wrong=True)
    artist.wait()
    widgets.label(box, text)
    widgets.paragraph(box, text)
    widgets.item(box, text, print, keep_end=True)
    stage.notify(text)
    for _ in range(30):
        stage.messages.tick()
    stage.messages.draw(canvas, painter)
    painter.heading(canvas, text, (960, 200), theme.LABEL, 1.0)
    painter.woven(canvas, text, (960, 540), 1.0)
    painter.page(canvas, text, (960, 540), (600, 400), theme.LABEL, 1.0, number=0, note=text)
    draw_phrase(canvas, painter, f"{text} {{torch}}", (960, 900), theme.LABEL, 1.0)
    assert fills_its_frame(canvas)
