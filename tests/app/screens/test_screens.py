"""What the screens show, what they keep to themselves, and what they let through to play."""

from concurrent.futures import Future
from unittest.mock import Mock, patch

import pygame
import pytest

from prince.app.input.bindings import LEFT_CLICK, Action
from prince.app.screens.pause import WORTH_ASKING_S, ControlsScreen, PauseScreen
from prince.app.screens.play import PlayScreen
from prince.app.screens.reader import ReaderScreen
from prince.app.screens.reading import DoorScreen, PageScreen, prepare_paper
from prince.app.ui import paper
from prince.app.ui.painter import Painter
from prince.bots import BOTS
from prince.sim.intent import IDLE
from prince.sim.world import DrainedState, PageState
from prince.view.clips.sheets import Sheets


def text_of(game, house):
    houses = game.play.driver.rules.houses
    return " ".join(houses[house].page(game.run.world.texts[house]).text.split())


def open_door(game, house, holding=()):
    game.stand_at(house, holding)
    game.tap("E")
    game.wait(0.3)
    assert isinstance(game.top, DoorScreen)


def test_the_opening_fades_and_each_lesson_goes_once_it_is_used(game):
    purpose = game.play.driver.rules.levels["village"].subtitle.splitlines()
    game.wait(2)
    words = game.words()
    assert all(part in words for part in (*purpose, "Move", "Hold up the torch"))
    game.tap("K")
    game.wait(1)
    words = game.words()
    assert "Hold up the torch" not in words
    game.wait(5)
    assert purpose[0] not in game.words()


def test_the_prompt_says_what_the_button_will_do(game):
    game.stand_at("forge")
    assert game.play.hud.prompts.words == "Read the house"
    game.stand_at("forge", holding=["bakehouse"])
    assert game.play.hud.prompts.words == "Read or pin"
    game.drop_page("well_house")
    assert "E Take the page" in game.words()


def test_a_new_page_is_shown_with_the_world_paused_and_only_once(game):
    game.drop_page("forge")
    game.tap("E", "E")
    tick = game.run.tick
    game.wait(1)
    assert isinstance(game.top, PageScreen)
    assert game.run.tick == tick
    assert text_of(game, "forge") in game.words()
    game.tap("E")
    game.prince.pages.clear()
    game.drop_page("forge")
    game.tap("E")
    assert game.playing
    assert game.prince.pages == ["forge"]


def test_once_paper_is_prepared_no_screen_has_to_make_any(game, monkeypatch):
    prepare_paper(game.app.stack.painter, 4)
    monkeypatch.delattr(paper, "sheet")
    for house in ("forge", "bakehouse", "well_house", "gatehouse"):
        game.drop_page(house)
        for opens in ("E", "TAB"):
            game.tap(opens)
            game.wait(0.3)
            assert text_of(game, house) in game.words()
            game.tap("TAB")


@pytest.mark.parametrize(
    ("who", "woken", "shown"),
    [(-1, False, True), (-1, True, True), (-2, False, True), (-2, True, False)],
)
def test_a_far_hunter_keeps_him_from_reading_only_if_it_is_coming(game, who, woken, shown):
    game.drop_page("forge")
    figure = game.run.world.figures[who]  # the gatekeeper is last
    figure.state, figure.woken = DrainedState.RUSH, woken
    game.tap("E")
    assert isinstance(game.top, PageScreen) == shown


def test_a_page_taken_while_hunted_waits(game):
    game.drop_page("forge")
    game.run.world.figures[0].state = DrainedState.RUSH
    game.tap("E")
    assert game.playing
    assert "He keeps the page" in game.play.hud.notice.words


@pytest.mark.parametrize("key", ["SPACE", "E", "RETURN", "ESCAPE", "BACKSPACE"])
def test_the_key_that_leaves_a_door_neither_pins_nor_reaches_play(game, key):
    open_door(game, "forge", holding=["forge"])
    game.key(key)
    game.wait(0.3)
    assert game.playing
    assert game.intent == IDLE
    assert game.prince.grounded
    assert game.prince.pages == ["forge"]


def test_the_chosen_page_is_pinned_and_the_house_then_offers_no_other(game):
    open_door(game, "forge", holding=["bakehouse", "forge"])
    game.tap("RIGHT", "DOWN", "E")
    assert game.intent.page == 2
    assert game.run.world.page("forge").place is PageState.PINNED
    open_door(game, "forge")
    assert text_of(game, "forge") in game.words()
    assert [choice.words for choice in game.top.choices] == ["Go in", "Walk on"]


def test_a_page_is_pinned_with_the_mouse_and_a_stray_click_does_nothing(game):
    open_door(game, "forge", holding=["bakehouse"])
    game.click(20, 20)
    game.click(*game.top.choices[2].box.center)
    assert game.run.world.page("bakehouse").place is PageState.FALLEN
    assert game.intent.pressed == 0
    assert game.play.hud.notice.words == "Not this door. Its writer is getting up."


def test_no_screen_names_a_pages_house_until_it_is_pinned_there(game):
    open_door(game, "home", holding=["forge", "bakehouse"])
    at_the_door = game.words().lower()
    game.tap("ESCAPE", "TAB")
    game.wait(0.3)
    for words in (at_the_door, game.words().lower()):
        assert text_of(game, "forge").lower() in words
        assert "forge" not in words
        assert "bakehouse" not in words
    game.run.world.page("forge").place = PageState.PINNED
    assert "forge" in game.words().lower()


def test_pause_leads_to_the_pages_and_the_controls_and_back(game):
    game.tap("ESCAPE")
    game.wait(0.3)
    assert f"seed {game.run.seed}" in game.words()
    for screen, words in ((ReaderScreen, "no page yet"), (ControlsScreen, "Roll")):
        game.tap("DOWN", "RETURN")
        game.wait(0.3)
        assert isinstance(game.top, screen)
        assert words in game.words()
        game.click(0, 0, pygame.BUTTON_RIGHT)
        assert isinstance(game.top, PauseScreen)
    game.tap("UP", "UP", "UP", "RETURN")
    assert game.top is None


def test_quitting_with_a_page_in_hand_asks_first(game):
    game.stand_at("forge", holding=["forge"])
    game.tap("ESCAPE")
    game.wait(0.3)
    game.tap("UP", "RETURN")
    game.wait(0.3)
    assert "will be lost" in game.words()
    game.tap("RETURN")
    assert isinstance(game.top, PauseScreen)
    game.tap("RETURN")
    game.wait(0.3)
    game.tap("DOWN", "RETURN")
    assert game.top is None


def test_a_slip_in_the_pause_menu_cannot_undo_the_road(game, night, no_scenery):
    game.begin(night, "road")
    game.wait(WORTH_ASKING_S)
    game.tap("ESCAPE")
    game.pick("Begin this night again")
    game.wait(0.3)
    assert "will be lost" in game.words()


def test_after_a_click_the_hint_for_choosing_is_the_left_button(game):
    game.tap("ESCAPE")
    legend = game.app.stack.painter.legend
    assert legend.controls(Action.CONFIRM) != [LEFT_CLICK]
    game.pick("Settings")
    assert legend.controls(Action.CONFIRM) == [LEFT_CLICK]


def test_the_newest_notice_shows_at_once_and_the_one_it_cut_short_comes_again(game, no_scenery):
    game.app.stack.notify("The first.")
    game.wait(1)
    game.app.stack.notify("The second.")
    game.wait(1)
    assert "The second." in game.words()
    game.wait(5)
    assert "The first." in game.words()


def test_a_restart_equals_a_first_start(game):
    game.wait(ticks=1)
    first = repr(game.run)
    game.key("D")
    game.wait(2)
    game.key("D", down=False)
    game.tap("ESCAPE")
    game.wait(0.3)
    game.tap("UP", "UP", "RETURN")
    assert repr(game.run) == first


def test_a_watched_bot_is_stopped_by_neither_pages_nor_lost_focus(game, night):
    game.app.stack.start(PlayScreen(game.app.stack, night._replace(player=BOTS["reader"])))
    game.post(pygame.WINDOWFOCUSLOST)
    while not game.prince.pages:
        game.wait(ticks=1)
        assert game.playing


@pytest.mark.parametrize("key", ["ESCAPE", "TAB"])
def test_a_screen_opened_during_a_load_has_no_gauge_behind_it(game, night, key, monkeypatch):
    never_done = Mock(submit=lambda *_: Future())
    monkeypatch.setattr(Sheets, "is_at_hand", lambda *_: False)
    game.begin(night._replace(decoders=never_done), "village")
    game.wait(0.5)
    assert game.words() == "The village"
    game.tap(key)
    game.wait(0.3)
    with patch.object(Painter, "gauge") as gauge:
        assert not game.words().startswith("The village")
    assert not gauge.called
