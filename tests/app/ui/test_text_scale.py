"""At the largest text size, no screen's words leave the frame or run into each other."""

from itertools import combinations

import pygame
import pytest

from prince.app.screens.controls import ControlsScreen
from prince.app.screens.dawn.screen import DawnScreen
from prince.app.screens.keepsakes import KeepsakeScreen, LoomScreen
from prince.app.screens.play import PlayScreen
from prince.app.screens.reading import PageScreen
from prince.app.screens.settings import SettingsScreen
from prince.app.screens.settings_rows import PAGES
from prince.app.screens.title import TitleScreen
from prince.app.ui import theme
from prince.render.canvas import FRAME
from prince.sim.context import TickContext
from prince.sim.step import new_run
from prince.sim.world import Note
from tests.app.menu_hands import show
from tests.app.sitting import laid_out_afresh


@pytest.fixture
def large(game, no_scenery):
    game.choose(text_pct=130, page_hint="plain", captions=True)
    return game


def misfits(game):
    """Lines that leave the frame, and pairs whose letters overlap."""
    lettering, lines = game.app.stack.painter.lettering, []

    def note(canvas, text, x, y, style, *, alpha=1.0, align=0.0, **_):
        width, size = lettering.width(text, style), lettering.grown(style).size_px
        x, y = pygame.Vector2(x, y) + getattr(canvas, "at", (0, 0))
        if text and alpha > 0.5:
            lines.append((text, pygame.FRect(x - align * width, y - 0.7 * size, width, 0.9 * size)))

    lettering.write = note
    with laid_out_afresh():
        game.app.draw()
    del lettering.write
    assert lines
    outside = [text for text, box in lines if not pygame.FRect(FRAME).contains(box)]
    pairs = combinations(lines, 2)
    return outside + [(a, b) for (a, one), (b, two) in pairs if a != b and one.colliderect(two)]


def test_small_words_grow_by_the_share_asked_for(game):
    widths = []
    for share in (100, 130):
        game.choose(text_pct=share)
        canvas, painter = game.app.window.canvas, game.app.stack.painter
        painter.curtain(canvas, 1.0, (0, 0, 0))
        painter.centred(canvas, "The forge is cold", (960, 540), theme.PROSE, theme.PAPER, 1.0)
        shot = canvas.screenshot()
        shot.set_colorkey((0, 0, 0))
        widths.append(shot.get_bounding_rect().width)
    assert widths[1] / widths[0] == pytest.approx(1.3, abs=0.08)


def test_the_settings_and_the_controls_fit(large):
    show(large, SettingsScreen)
    for options in PAGES.values():
        for _ in options:
            large.tap("DOWN")
            assert not misfits(large)
        large.tap(*["UP"] * len(options), "RIGHT")
    show(large, ControlsScreen)
    large.tap("UP", "UP", "UP", "UP", "RETURN")
    assert not misfits(large)


def test_the_title_and_all_that_it_opens_fit(large, title):
    title()
    large.wait(1)
    assert not misfits(large)
    for choice in list(large.top.choices[:-1]):
        choice.take()
        large.wait(0.3)
        assert not misfits(large), choice.words
        if not isinstance(large.top, TitleScreen):
            large.app.stack.close()


def test_the_door_the_reader_and_the_pause_fit_with_every_page_and_note(large):
    run = large.run
    houses = [page.house for page in run.world.pages]
    run.account.houses_read += houses
    run.account.notes += [
        Note(house=house, text_id=run.world.texts[house], sort=sort, found_in=houses[0])
        for house, sort in zip(houses, ("keepsake", "near_miss", "near_miss"), strict=False)
    ]
    large.stand_at(houses[0], holding=houses)
    assert not misfits(large)
    for keys in (["E"], ["ESCAPE", "TAB"], ["DOWN"], ["ESCAPE", "ESCAPE"]):
        large.tap(*keys)
        large.wait(0.3)
        assert not misfits(large), keys


def test_a_page_a_keepsake_and_the_loom_fit(large):
    run, rules = large.run, large.play.driver.rules
    house = run.world.pages[0].house
    note = Note(house=house, text_id=run.world.texts[house], sort="keepsake", found_in=house)
    for screen in (
        lambda stage: PageScreen(stage, run, rules, house),
        lambda stage: KeepsakeScreen(stage, note, rules, large.play.scene.art),
        lambda stage: LoomScreen(stage, note, rules),
    ):
        show(large, screen)
        assert not misfits(large)


@pytest.mark.parametrize("level", ["arena", "vigil"])
def test_an_arena_its_pause_and_its_results_fit(large, night, level):
    large.begin(night, level)
    large.run.world.arena.relics += night.rules.relics if level == "vigil" else []
    large.wait(2.5)
    assert not misfits(large)
    large.tap("ESCAPE")
    large.wait(0.3)
    assert not misfits(large)
    large.tap("ESCAPE")
    large.run.outcome = "dead"
    large.wait(1.2)
    assert "One more go" in large.words()
    assert not misfits(large)


def test_dawn_fits(large):
    large.run.outcome = "finished"
    large.wait(1.5)
    for _ in range(3):
        large.tap("RETURN")
        large.wait(1)
        assert not misfits(large)


def test_a_thought_and_a_full_book_fit(large):
    ctx = TickContext(large.run, large.play.driver.rules)
    for figure in large.run.world.figures:
        for what in ("known", "fight", "sent_home"):
            ctx.record(what, figure)
    first = min(large.run.world.figures, key=lambda figure: figure.x)
    large.stand(first.floor, first.x - 4)
    large.key("K")
    large.wait(0.4)
    large.key("K", down=False)
    large.wait(1)
    assert large.play.hud.thoughts.showing
    assert not misfits(large)
    large.tap("TAB")
    large.wait(0.3)
    assert large.top.tab == 1
    assert not misfits(large)


def test_a_rooms_pause_hint_and_book_and_a_whole_nights_dawn_fit(large, night):
    config = night._replace(level="castle", room="kitchen")
    large.app.stack.start(PlayScreen(large.app.stack, config))
    for level in night.rules.levels_from("road"):
        run = new_run(night.rules, level.name, night.seed)
        for figure in run.world.figures:
            for what in ("known", *["fight"] * (figure.id % 3 == 0)):
                TickContext(run, night.rules).record(what, figure)
        large.run.account.deeds += run.account.deeds
    for keys in (
        ["TAB"],
        ["LEFT"],
        ["TAB", "ESCAPE"],
        ["DOWN", "DOWN", "RETURN"],
        ["UP", "RETURN"],
    ):
        large.tap(*keys)
        large.wait(0.3)
        assert not misfits(large), keys
    large.run.ending = "beacon"
    stack, art = large.app.stack, large.play.navigation.art
    stack.start(DawnScreen(stack, large.run, night.rules, art, first_level="road"))
    for _ in range(2):
        large.wait(1.5)
        large.tap("RETURN")
        large.wait(1)
        assert not misfits(large)
