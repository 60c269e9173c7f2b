"""Remapping, from the table of controls, and the ways that it must not strand a player."""

import pygame
import pytest

from prince.app.input import rebinding
from prince.app.input.bindings import ARENA, MENU, STORY, Action
from prince.app.screens.controls import COLUMNS, WAIT_S, ControlsScreen
from prince.app.screens.pause import PauseScreen
from prince.app.screens.reading import DoorScreen
from prince.sim.intent import GRENADE, JUMP, SWORD
from prince.store.settings import Settings, SettingsFile
from tests.app.menu_hands import push, show

pytestmark = pytest.mark.usefixtures("no_scenery")

TO_JUMP = ["DOWN"] * 7


def click_cell(game, row, column):
    game.click(*game.top.choices[1 + row * len(COLUMNS) + COLUMNS.index(column)].box.center)


def test_the_games_own_tables_are_what_no_remapping_gives_and_hold_no_conflict():
    for table in (STORY, ARENA):
        assert rebinding.table_of(Settings(), arena=table is ARENA) == table
        for action in table.keys() - set(rebinding.FIXED):
            assert not any(rebinding.rivals(table, action, control) for control in table[action])
    assert all(rebinding.CONTROLS[name] == control for control, name in rebinding.NAMES.items())


def test_a_new_key_is_stored_by_name_and_works_at_once(game):
    show(game, ControlsScreen)
    game.tap(*TO_JUMP, "RETURN", "LSHIFT")
    assert SettingsFile().value.story_controls == {"jump": ("key:lshift", "pad:south")}
    assert "Shift" in game.words()
    game.tap("ESCAPE", "SPACE")
    assert not game.intent.pressed
    game.tap("LSHIFT")
    assert game.intent.pressed == JUMP


def test_a_conflict_is_told_until_it_is_removed_or_reset(game):
    show(game, ControlsScreen)
    game.tap(*TO_JUMP, "RETURN", "J")
    assert "“Jump” and “Sword” share a key." in game.words()
    assert game.words().count("!") == 2
    game.tap("UP", "RETURN", "J")
    assert "share" not in game.words()
    game.tap(*["DOWN"] * 7, "RETURN")
    assert game.app.stack.settings == Settings()


def test_a_pad_alone_binds_a_trigger_in_the_arena_and_leaves_the_story_be(game, pad, night):
    show(game, ControlsScreen)
    push(game, pad, "RIGHT", *["DOWN"] * 6, "LEFT", "LEFT", "RETURN")
    push(game, pad, pygame.CONTROLLER_BUTTON_RIGHTSHOULDER, "DOWN", "RETURN")
    pad.set_axis(pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 1)
    game.wait(ticks=1)
    assert not game.app.stack.settings.story_controls
    pad.set_axis(pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 0)
    game.begin(night, "arena")
    game.wait(0.2)
    pad.set_axis(pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 1)
    pad.set_button(pygame.CONTROLLER_BUTTON_RIGHTSHOULDER, True)
    game.wait(ticks=1)
    assert game.intent.pressed == GRENADE | SWORD


def test_a_mouse_alone_binds_a_button_and_escapes_a_wait_for_a_key(game):
    show(game, ControlsScreen)
    click_cell(game, 6, ("key", 0))
    game.click(0, 0)
    assert game.app.stack.settings == Settings()
    click_cell(game, 11, ("mouse", 0))
    game.click(0, 0)
    assert "works the menus" in game.words()
    click_cell(game, 11, ("mouse", 0))
    game.click(0, 0, pygame.BUTTON_MIDDLE)
    game.click(*game.top.choices[-1].box.center)
    game.click(0, 0, pygame.BUTTON_MIDDLE)
    assert isinstance(game.top, PauseScreen)


@pytest.mark.parametrize("ending", ["escape", "time", "focus"])
def test_a_wait_ends_with_nothing_changed(game, ending):
    show(game, ControlsScreen)
    game.tap(*TO_JUMP, "RETURN")
    if ending == "escape":
        game.tap("ESCAPE")
    elif ending == "focus":
        game.post(pygame.WINDOWFOCUSLOST)
    game.wait(WAIT_S if ending == "time" else 0.1)
    game.tap("M")
    assert isinstance(game.top, ControlsScreen)
    assert game.app.stack.settings == Settings()


def test_the_last_control_and_the_pause_key_cannot_be_removed(game):
    game.choose(story_controls={"jump": ("key:m",)})
    show(game, ControlsScreen)
    game.tap(*TO_JUMP, "RETURN", "M")
    assert "needs at least one" in game.words()
    game.tap(*["DOWN"] * 5, "RETURN")
    assert "always pauses" in game.words()
    assert game.app.stack.settings.story_controls == {"jump": ("key:m",)}


def test_with_every_action_on_the_menus_own_controls_the_menus_still_work(game, pad):
    names = tuple(rebinding.NAMES[one] for one in MENU if one not in rebinding.ALWAYS_PAUSE)
    game.choose(story_controls={action.value: names for action in STORY} | {"pause": ("key:p",)})
    game.tap("ESCAPE")
    game.wait(0.3)
    game.tap("DOWN", "DOWN", "UP")
    assert game.top.chosen == 1
    game.wait(0.1)
    push(game, pad, "UP", "RETURN")
    assert game.playing


def test_the_key_that_reads_a_door_also_answers_it(game):
    game.choose(story_controls={"use": ("key:f",), "up": ("key:e",)})
    game.stand_at(game.run.world.pages[0].house, holding=[game.run.world.pages[1].house])
    game.tap("F")
    game.wait(0.3)
    assert isinstance(game.top, DoorScreen)
    assert game.app.stack.painter.legend.controls(Action.CONFIRM)[0].code == pygame.KSCAN_F
    game.tap("F")
    assert game.playing


def test_the_arenas_use_and_shift_give_way_to_controls_that_a_player_had_bound():
    stored = {"grenade": ("key:e", "pad:north"), "roll": ("key:lshift", "pad:right_shoulder")}
    table = rebinding.table_of(Settings(arena_controls=stored), arena=True)
    assert [rebinding.NAMES[one] for one in table[Action.USE]] == ["key:f", "pad:left_shoulder"]
    for action in (Action.GRENADE, Action.ROLL):
        assert not any(rebinding.rivals(table, action, one) for one in table[action])
