"""Levels that follow each other, their lessons and prompts, and what he finds indoors."""

from unittest.mock import Mock

import pygame
import pytest

from prince.app.input.bindings import Action
from prince.app.input.button_labels import Device
from prince.app.screens.keepsakes import KeepsakeScreen, LoomScreen, words_of
from prince.app.ui.rich_text import NAMES
from prince.sim.context import TickContext
from prince.sim.world import DrainedState, PageState, PrinceState


def level_of(game):
    return game.play.driver.rules.levels[game.run.world.level]


def walk_out(game):
    game.stand(level_of(game).exit.floor, level_of(game).exit.x)
    game.wait(2)


def go_to_keepsake(game, sort):
    keepsake = next(one for one in game.run.world.keepsakes if one.sort == sort)
    shelf = level_of(game).shelves[keepsake.shelf]
    game.prince.inside = shelf.house
    game.stand(shelf.floor, shelf.x)
    game.wait(0.3)
    return shelf


def test_a_lesson_shows_the_controls_of_the_device_in_hand(game, night, pad):
    game.begin(night, "road")
    game.wait(2)
    assert "A D Walk on." in game.words()
    assert "Hold up the torch" not in game.words()
    pad.set_button(pygame.CONTROLLER_BUTTON_A, True)
    game.wait(ticks=1)
    assert "L Walk on." in game.words()


def test_every_control_that_a_shipped_lesson_names_has_a_glyph(night):
    lessons = [lesson for level in night.rules.levels.values() for lesson in level.lessons]
    named = {word for lesson in lessons for word in lesson.text.split() if "{" in word}
    assert named
    assert named <= set(NAMES)


def test_the_lesson_follows_the_fight_one_line_at_a_time(game, night):
    game.begin(night, "road")
    sword = next(lesson for lesson in level_of(game).lessons if lesson.when == "hunted")
    figure = min(game.run.world.figures, key=lambda figure: abs(figure.x - sword.x))
    game.stand(figure.floor, figure.x - 4)
    game.wait(1)
    assert game.play.hud.hints.sign.when == "near"
    figure.state = DrainedState.RUSH
    game.wait(0.6)
    assert game.play.hud.hints.sign == sword
    figure.state, figure.felled = DrainedState.DOWNED, True
    game.wait(0.6)
    assert game.play.hud.hints.sign.when == "felled"


def test_the_village_follows_the_road_with_its_title_and_no_second_teaching(game, night):
    game.begin(night, "road")
    game.wait(8)
    walk_out(game)
    game.tap("K")
    game.wait(0.5)
    assert game.playing
    assert "The village Some of them" in game.words()
    assert not any(words in game.words() for words in ("Move", "Hold up the torch"))


@pytest.mark.parametrize(
    ("ups", "level", "read"), [(3, "undercroft", ["forge"]), (2, "village", [])]
)
def test_pause_begins_either_the_level_or_the_night_again(game, ups, level, read):
    game.run.account.houses_read.append("forge")
    walk_out(game)
    game.run.account.houses_read.append("home")
    game.tap("ESCAPE")
    game.wait(0.3)
    game.tap(*["UP"] * ups, "RETURN")
    game.wait(0.3)
    game.tap("DOWN", "RETURN")
    assert (game.run.world.level, game.run.world.ticks) == (level, 1)
    assert game.run.account.houses_read == read


def test_he_goes_in_from_the_door_with_a_page_in_hand_and_comes_out(game):
    game.stand_at("forge", holding=["bakehouse"])
    game.tap("E")
    game.wait(0.3)
    game.tap("UP", "E")
    game.wait(0.5)
    assert (game.prince.inside, game.play.hud.prompts.words) == ("forge", "Go out")
    game.prince.pages.clear()
    game.tap("E")
    game.wait(0.5)
    assert (game.prince.inside, game.play.hud.prompts.words) == (None, "Go in")


def test_no_prompt_talks_over_a_right_pin(game):
    game.stand_at("forge", holding=["forge"])
    game.tap("E")
    game.wait(0.3)
    game.tap("RIGHT", "E")
    game.wait(2)
    assert (game.prince.pages, game.play.hud.prompts.words) == ([], "")


@pytest.mark.parametrize("sort", ["keepsake", "near_miss"])
def test_a_keepsake_is_lit_read_and_kept_and_gives_away_only_where_it_stood(game, night, sort):
    shelf = go_to_keepsake(game, sort)
    assert "Raise the torch" in game.play.hud.prompts.words
    game.tap("K")
    game.wait(0.3)
    assert game.play.hud.prompts.words == "Look closer"
    game.tap("E")
    game.wait(0.3)
    (note,) = game.run.account.notes
    words, title = words_of(note, night.rules), night.rules.houses[shelf.house].title
    assert isinstance(game.top, KeepsakeScreen)
    assert game.top.drawing.name == f"{sort}_{note.house}_{note.text_id}"
    assert game.words() == (
        f"{title.upper()} {words} He will remember it, with his pages. E Put it back"
    )
    game.tap("E", "TAB")
    game.wait(0.3)
    assert title in game.words()
    assert words in game.words()
    game.tap("ESCAPE")
    game.prince.inside = None
    game.stand_at(shelf.house)
    game.tap("E")
    game.wait(0.3)
    assert all(part in game.words() for part in (words, "Walk on"))


def test_the_loom_shows_the_text_dealt_to_home(game, night):
    go_to_keepsake(game, "loom")
    game.tap("K", "E")
    game.wait(0.3)
    page = night.rules.houses["home"].page(game.run.world.texts["home"])
    assert isinstance(game.top, LoomScreen)
    assert " ".join(page.text.split()) in game.words()


def test_stairs_are_prompted_only_for_his_first_few_flights(game):
    floors = level_of(game).floors
    stairs = next(index for index, floor in enumerate(floors) if "forge: stairs up" in floor.label)
    entrance, prompted = level_of(game).entrance("forge"), []
    foot_x = min(zip(floors[stairs].ys, floors[stairs].xs, strict=True))[1]
    game.prince.inside = "forge"
    game.run.world.keepsakes.clear()
    for _ in range(4):
        game.stand(entrance.floor, entrance.x)
        game.wait(0.1)
        game.stand(entrance.floor, foot_x)
        game.wait(0.3)
        prompted.append(game.play.hud.prompts.words)
        game.stand(stairs, sum(floors[stairs].xs) / len(floors[stairs].xs))
        game.wait(0.3)
    assert prompted == ["Go up"] * 3 + [""]


@pytest.mark.parametrize(
    ("actions", "turns_deg"),
    [((Action.UP,), [90]), ((Action.DOWN,), [-90]), ((Action.UP, Action.DOWN), [])],
)
def test_a_stick_that_stands_for_one_way_points_that_way(game, actions, turns_deg):
    painter, canvas = game.app.stack.painter, Mock(density=1.0)
    painter.legend.device = Device.PAD
    painter.hint(canvas, (actions, "Go"), (900, 500), 1.0)
    assert [stamp[5] for stamp in canvas.images.call_args.args[0] if stamp[5]] == turns_deg


def test_the_doors_hints_name_the_key_that_reaches_a_page(game, no_scenery):
    game.stand_at("forge", holding=["bakehouse"])
    game.tap("E")
    game.wait(0.3)
    assert game.words().endswith("W S Move D Choose a page E Walk on")
    game.tap("D")
    assert game.words().endswith("W S Move E Pin it on this door Esc Walk on")


def test_he_is_not_sent_back_up_the_flight_he_has_just_come_down(game, night):
    game.begin(night, "undercroft")
    game.key("D")
    game.wait(2.1)
    game.key("D", down=False)
    game.wait(0.4)
    assert (game.prince.y, game.prince.x) == (-3, pytest.approx(8.5, abs=0.3))
    assert not game.play.hud.prompts.words


def test_the_village_teaches_the_glance_and_then_what_to_look_for_until_a_page_has_dropped(
    game, night
):
    game.begin(night, "road")
    walk_out(game)
    game.stand(0, 8)
    game.wait(1)
    assert "lower the torch at the chime" in game.words()
    pageless = next(figure for figure in game.run.world.figures if not figure.carries)
    TickContext(game.run, night.rules).record("known", pageless)
    game.wait(1.5)
    assert "corner of paper" in game.words()
    game.run.world.pages[0].place = PageState.FALLEN
    game.wait(1)
    assert "corner of paper" not in game.words()


def test_holding_the_button_turns_the_windlass(game, night):
    game.begin(night, "undercroft")
    game.stand(level_of(game).windlass.floor, level_of(game).windlass.x - 0.5)
    game.wait(0.3)
    assert game.play.hud.prompts.words == "Hold to turn the windlass"
    game.key("E")
    game.wait(1)
    assert game.prince.act is PrinceState.GRIP
    assert game.run.world.windlass.angle > 1


def test_the_undercrofts_title_keeps_clear_of_its_grate(game, night, no_scenery):
    game.begin(night, "undercroft")
    game.wait(2)
    level, lettering, xs = night.rules.levels["undercroft"], game.app.stack.painter.lettering, {}
    lettering.write = lambda canvas, text, x, *rest, **look: xs.update({text: x})
    game.app.draw()
    del lettering.write
    assert xs[level.title] == 1480
