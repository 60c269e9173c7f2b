"""When a homecoming plays, what it shows, and that play is the same after it."""

import copy
from pathlib import Path

import pygame
import pytest

from prince.app.homecoming.cutscene import GUARD_S, last_words
from prince.app.homecoming.schedule import CALM_S, Schedule
from prince.app.homecoming.screen import HomecomingScreen
from prince.app.run_config import ResumedRun
from prince.app.screens.pause import PauseScreen
from prince.app.screens.play import PlayScreen
from prince.app.screens.replay.viewer import ViewerScreen
from prince.bots import BOTS
from prince.cli import main
from prince.content.levels.houses import PageText
from prince.render.canvas import WIDTH_PX
from prince.render.pixel_grid import letterbox
from prince.sim.context import TickContext
from prince.sim.driver import Driver
from prince.sim.ground.walking import place
from prince.sim.intent import Intent
from prince.sim.snapshot import run_hash
from prince.sim.states import die, send_home
from prince.sim.story import checkpoint
from prince.sim.world import DrainedState, PageState, PrinceState
from prince.tuning import ticks
from tests.scenario import Scenario


def send(driver, house, from_m=1.0):
    """Set a house's writer walking home from near its door, as a right pin would."""
    ctx = TickContext(driver.run, driver.rules)
    page, door = ctx.world.page(house), ctx.level.door(house)
    writer, page.place = ctx.world.figure(page.writer), PageState.PINNED
    place(ctx, writer, door.floor, door.x + from_m)
    ctx.record("sent_home", writer)
    send_home(ctx, writer)
    checkpoint.save(ctx)
    return writer


def name_of(game, writer):
    return game.play.driver.rules.people[writer.person].name


def until(game, screen, most_s=12):
    for _ in range(ticks(most_s)):
        if isinstance(game.top, screen):
            return
        game.wait(ticks=1)
    raise AssertionError(f"no {screen.__name__} came")


def test_it_names_the_writer_over_its_lit_house_and_leaves_the_run_alone(game):
    writer = send(game.play.driver, "forge")
    until(game, HomecomingScreen)
    assert writer.state is DrainedState.HOME
    before = run_hash(game.run), bytes(game.play.driver.recording.intents)

    def door_red():
        game.app.draw()
        return game.app.window.canvas.screenshot().subsurface(290, 205, 60, 15)

    game.wait(1.4)
    unlit = pygame.transform.average_color(door_red())[0]
    game.wait(3.5)
    assert pygame.transform.average_color(door_red())[0] > unlit + 60
    page = game.play.driver.rules.houses["forge"].page(game.run.world.texts["forge"])
    person = game.play.driver.rules.people[writer.person]
    assert game.words() == f"{person.name} {'The forge' if page.torn else last_words(page)}"
    until(game, PlayScreen)
    assert (run_hash(game.run), bytes(game.play.driver.recording.intents)) == before


def test_the_house_is_fully_lit_when_play_comes_back(game):
    door = game.play.driver.rules.levels["village"].door("forge")
    game.stand(door.floor, door.x - 3)
    writer = send(game.play.driver, "forge", 2.0)
    until(game, HomecomingScreen)
    until(game, PlayScreen)
    assert writer.ticks < 10
    game.app.draw()
    window = game.app.window.canvas.screenshot()
    picture = window.subsurface(letterbox(window.size))
    x, y = game.play.scene.to_screen(door.x, writer.y + 2.1)
    assert picture.get_at((x * picture.width / WIDTH_PX, y * picture.width / WIDTH_PX)).r > 180


@pytest.mark.parametrize("key", ["SPACE", "ESCAPE"])
def test_a_button_skips_it_after_the_guard_and_does_not_reach_play(game, key):
    send(game.play.driver, "forge")
    until(game, HomecomingScreen)
    game.tap(key)
    game.wait(GUARD_S + 1)
    assert isinstance(game.top, HomecomingScreen)
    game.key(key)
    game.tap("J")
    until(game, PlayScreen, most_s=1.2)
    game.wait(ticks=1)
    assert game.playing
    assert game.intent == Intent()


def test_it_waits_until_he_stops_running_and_says_how_to_skip_it_only_when_he_presses(game):
    writer = send(game.play.driver, "forge", 0.1)
    game.key("D")
    game.wait(CALM_S + 1.5)
    assert (writer.state, game.playing) == (DrainedState.HOME, True)
    game.key("D", down=False)
    until(game, HomecomingScreen, most_s=CALM_S + 0.5)
    assert "Skip" not in game.words()
    game.tap("J")
    assert "Skip" in game.words()


def test_a_player_who_has_left_comes_back_to_the_pause_menu(game):
    send(game.play.driver, "forge")
    until(game, HomecomingScreen)
    tick = game.run.tick
    game.post(pygame.WINDOWFOCUSLOST)
    until(game, PauseScreen)
    assert game.run.tick == tick


def test_two_take_turns_while_the_prince_is_in_a_house(game, no_scenery):
    way_in = game.play.driver.rules.levels["village"].entrance("bakehouse")
    game.stand(way_in.floor, way_in.x)
    game.prince.inside = "bakehouse"
    writers = [send(game.play.driver, "forge", 0.1), send(game.play.driver, "well_house", 2.0)]
    until(game, HomecomingScreen)
    for writer in writers:
        game.wait(4.5)
        assert game.words().startswith(name_of(game, writer))
        game.tap("SPACE")
    until(game, PlayScreen, most_s=1.2)
    assert game.prince.inside == "bakehouse"


@pytest.mark.parametrize("busy", ["hunted", "stirring", "in the air", "rolling"])
def test_it_waits_until_the_prince_is_left_alone(rules, busy):
    stage = Scenario.shipped(rules, "village")
    schedule, writer = Schedule(stage.run), send(stage.driver, "forge")
    writer.state = DrainedState.HOME
    calm = copy.deepcopy(stage.run)
    other = next(figure for figure in stage.world.figures if not figure.carries)
    if busy == "hunted":
        other.state, other.x = DrainedState.RUSH, stage.prince.x + 6
    other.light_ticks = int(busy == "stirring")
    stage.prince.grounded = busy != "in the air"
    stage.prince.act = PrinceState.ROLL if busy == "rolling" else PrinceState.FREE
    for run, writer_id in ((stage.run, None), (calm, writer.id)):
        for _ in range(ticks(CALM_S)):
            schedule.observe(run, rules, [])
        due = schedule.take()
        assert (due and due.writer.id) == writer_id


def test_neither_a_death_nor_a_continued_save_repeats_it(game, night):
    send(game.play.driver, "forge", 2.0)
    until(game, HomecomingScreen)
    until(game, PlayScreen)
    at_home, ctx = copy.deepcopy(game.run), TickContext(game.run, night.rules)
    ctx.record("death", ctx.world.figures[0])
    die(ctx)
    game.wait(night.rules.tuning.prince.death_s + 0.1)
    walking_again = copy.deepcopy(game.run)
    assert any(figure.state is DrainedState.HOMING for figure in walking_again.world.figures)
    for saved in (None, at_home, walking_again):
        if saved:
            stack = game.app.stack
            stack.start(PlayScreen(stack, night, ResumedRun(saved, night.rules, None, ())))
        game.wait(3)
        assert game.playing
        assert any(figure.state is DrainedState.HOME for figure in game.run.world.figures)


def test_a_writer_still_walking_comes_home_as_the_prince_leaves(game):
    writer = send(game.play.driver, "gatehouse", 9.0)
    way_out = game.play.driver.rules.levels["village"].exit
    game.stand(way_out.floor, way_out.x)
    game.wait(4.5)
    assert game.run.world.level == "undercroft"
    assert game.words().startswith(name_of(game, writer))
    until(game, PlayScreen)
    assert game.run.world.ticks == 0
    game.wait(1)
    assert game.playing


@pytest.mark.soak
def test_it_plays_for_a_bot_and_in_its_replay(game, night, no_scenery):
    stack = game.app.stack
    stack.start(PlayScreen(stack, night._replace(seed=1, player=BOTS["gentle"])))
    until(game, HomecomingScreen, most_s=120)  # the bot never stands still, so at the gate
    tick, recording = game.run.tick, game.play.driver.sealed()
    game.wait(4.5)
    words = game.words()
    unwatched = Driver(night.rules, "village", 1, onward=True)
    list(unwatched.play(BOTS["gentle"](1), tick))
    assert run_hash(unwatched.run) == run_hash(game.run)
    stack.start(ViewerScreen(stack, Path("a.replay"), recording, night.clips))
    while game.top.playback.run.tick < tick:
        game.wait(ticks=1)
    game.wait(4.5)
    assert game.words().startswith(words)
    for _ in range(4):  # one for each writer
        game.tap("RIGHT")
        game.wait(1.3)
    assert "Again" in game.words()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("One.", "One."),
        (f"Gone. {'A' * 40}.\nBe patient.", f"{'A' * 40}. Be patient."),
        (f"{'A' * 90}. Be patient.", "Be patient."),
    ],
)
def test_the_last_words_are_whole_sentences(text, words):
    assert last_words(PageText("a", text)) == words


def test_shot_pictures_one_and_names_the_houses_that_have_one(tmp_path, capsys):
    shot = ["shot", "village", "--size", "320x180", "-o", str(tmp_path / "a.png"), "--at", "4"]
    assert main([*shot, "--homecoming", "home"]) == 2
    assert "bakehouse, forge, gatehouse, well_house" in capsys.readouterr().err
    assert main([*shot, "--homecoming", "forge"]) == 0
    door = pygame.image.load(tmp_path / "a.png").subsurface(150, 65, 20, 8)
    red, _, blue, _ = pygame.transform.average_color(door)
    assert red > 200 > blue


def test_one_still_to_come_at_quitting_plays_after_continue_and_only_once(game, title):
    title()
    game.pick("New night", "More", "From the road", "Begin")
    writer = send(game.play.driver, "forge", from_m=0.1)
    game.wait(CALM_S / 2)
    assert (writer.state, game.playing) == (DrainedState.HOME, True)
    for comes in (True, False):
        game.tap("ESCAPE")
        game.pick("Quit to title", "Continue")
        game.wait(CALM_S + 0.5)
        assert isinstance(game.top, HomecomingScreen) == comes
        until(game, PlayScreen)
