"""The settings, changed as a player would change them, and what each then does to a run."""

import pygame
import pytest

from prince.app.assists import AssistControl
from prince.app.autosave import Autosave
from prince.app.input.bindings import SOUTH, Action
from prince.app.screen_stack import ScreenStack
from prince.app.screens.settings import ARROWS_PX, GAUGE_PX, GAUGE_X, TABS, VALUE_X, SettingsScreen
from prince.app.screens.settings_rows import PAGES
from prince.audio import Sound
from prince.sim.intent import TORCH
from prince.sim.rules import Assists
from prince.sim.world import DrainedState, PrinceState
from prince.store.resume import Launch
from prince.store.settings import Settings, SettingsFile
from tests.app.menu_hands import push, show

pytestmark = pytest.mark.usefixtures("no_scenery")


def unchanged(settings):
    fields = [option.field for page in PAGES.values() for option in page]
    return [name for name in fields if getattr(settings, name) == getattr(Settings(), name)]


@pytest.mark.parametrize("hand", ["keys", "pad"])
def test_four_directions_change_every_setting_and_it_is_kept(game, pad, hand):
    press = game.tap if hand == "keys" else lambda *names: push(game, pad, *names)
    show(game, SettingsScreen)
    for options in PAGES.values():
        for option in options:
            press("DOWN", "LEFT" if option.place(Settings()) else "RIGHT")
        press(*["UP"] * len(options), "RIGHT")
    assert not unchanged(game.app.stack.settings)
    assert SettingsFile().value == game.app.stack.settings
    press("UP", "UP", "RETURN", "ESCAPE")
    assert unchanged(SettingsFile().value) == [option.field for option in PAGES["Controls"]]
    assert game.playing


def test_a_mouse_alone_changes_every_setting_and_leaves(game):
    show(game, SettingsScreen)
    for column, options in enumerate(PAGES.values()):
        game.click(TABS.x + (column + 0.5) * TABS.w / len(PAGES), TABS.centery)
        for option, choice in zip(options, game.top.choices[1:], strict=False):
            side = -1 if option.place(Settings()) else 1
            game.click(VALUE_X + side * ARROWS_PX, choice.box.centery)
    assert not unchanged(game.app.stack.settings)
    game.click(GAUGE_X + 0.7 * GAUGE_PX, game.top.choices[1].box.centery)
    assert game.app.stack.settings.speed_pct == 70
    game.click(*game.top.choices[-1].box.center)
    assert game.playing


def test_a_disk_that_refuses_gives_one_notice_and_the_setting_still_holds(game, prince_home):
    (prince_home / "settings.json").mkdir()
    game.choose(shake=False)
    game.choose(flicker=False)
    game.wait(0.5)
    assert game.words().count("cannot be written") == 1
    assert not game.play.scene.display_options.shake
    game.app.stack.open(SettingsScreen(game.app.stack))
    game.wait(17)
    assert "cannot be written" not in game.words()


def test_faults_in_the_file_are_told_at_the_start(game, prince_home):
    text = '{"format": 1, "speed_pct": 5, "story_controls": {"fly": ["key:f"]}, "hard": true}'
    (prince_home / "settings.json").write_text(text)
    stage = ScreenStack(game.app.devices)
    assert stage.settings.hard
    second, first = stage.messages.waiting
    assert "`speed_pct`" in first
    assert "`story_controls.fly`" in second


def test_a_notice_leads_with_the_files_name_and_ends_with_its_folder(game, prince_home):
    (prince_home / "settings.json").write_text("{")
    (notice,) = ScreenStack(game.app.devices).messages.waiting
    assert notice.startswith("settings.json")
    assert notice.endswith(f"the defaults are in use. (In {prince_home})")


def test_f11_is_kept_and_the_setting_moves_the_window(game):
    game.tap("F11")
    assert game.app.window.fullscreen
    assert SettingsFile().value.fullscreen
    game.choose(fullscreen=False)
    game.wait(ticks=1)
    assert not game.app.window.fullscreen


def test_half_speed_halves_the_ticks_of_play_but_not_of_menus(game):
    game.choose(speed_pct=50)
    game.wait(ticks=1)
    before = game.run.tick
    game.wait(1)
    assert game.run.tick - before == 30
    game.tap("ESCAPE")
    game.wait(1)
    assert game.top.age_ticks >= 59


def test_assists_take_hold_in_the_middle_of_a_run_and_go_into_its_replay(game):
    game.wait(0.2)
    game.choose(no_death=True, hard=True)
    game.wait(ticks=1)
    assists = Assists(no_death=True, hard=True)
    assert game.play.driver.rules.assists == assists
    assert game.play.driver.recording.changes[-1].assists == assists


def test_a_toggled_torch_stays_up_through_a_swing_and_until_the_next_press(game):
    game.choose(toggle_torch=True)
    game.tap("K", "J")
    game.wait(1)
    assert game.prince.torch_up
    game.key("K")
    game.wait(0.2)
    assert not game.prince.torch_up


@pytest.mark.parametrize("act", [PrinceState.ROLL, PrinceState.SHOVED, PrinceState.DEAD])
def test_a_toggled_torch_that_is_knocked_down_stays_down(game, act):
    game.choose(toggle_torch=True)
    game.tap("K")
    game.prince.act, game.prince.ticks = act, 0
    game.wait(4)
    assert game.prince.act is PrinceState.FREE
    assert not game.intent.held & TORCH


def test_a_toggle_during_a_roll_raises_the_torch_after_it(game):
    game.choose(toggle_torch=True)
    game.tap("L")
    game.wait(0.1)
    game.tap("K")
    game.wait(1)
    assert game.prince.torch_up


def test_rumble_is_scaled_and_can_be_off(game, pad):
    felt, devices = [], game.app.devices
    push(game, pad, "LEFT")
    devices.pads.rumble = lambda instance_id, low, high: felt.append((low, high))
    for share in (40, 0):
        game.choose(rumble_pct=share)
        devices.rumble(1.0, 0.5)
    assert felt == [(0.4, 0.2)]


def test_glyphs_follow_the_pads_maker_unless_a_style_is_chosen(game, pad):
    game.app.devices.pads.name = lambda instance_id: "Nintendo Switch Pro Controller"
    push(game, pad, pygame.CONTROLLER_BUTTON_START)
    game.wait(0.3)
    assert game.app.stack.painter.legend.controls(Action.CONFIRM) == [SOUTH]
    assert "B Choose" in game.words()
    game.choose(pad_glyphs="xbox")
    assert "A Choose" in game.words()


def test_with_no_speakers_the_volumes_still_reach_the_desk(game, monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_AUDIODRIVER", "nonesuch")
    pygame.mixer.quit()
    sound = game.app.stack.sound = Sound([tmp_path])
    game.choose(volume_pct=50, music_pct=0)
    game.wait(ticks=1)
    assert (pygame.mixer.get_init(), sound.mixer.effects, sound.mixer.music) == (None, 0.25, 0)


def test_captions_are_written_only_when_asked_for(game):
    figure = min(game.run.world.figures, key=lambda figure: figure.x)
    game.prince.x = figure.x - 2.5
    game.key("K")
    game.wait(1.2)  # a first glance is in slow motion
    words = game.app.stack.sound.captions[-1].text
    assert words not in game.words()
    game.choose(captions=True)
    assert words in game.words()


@pytest.mark.parametrize("key", ["E", "TAB"])
def test_the_page_hint_is_silent_then_gentle_then_plain(game, key):
    first, second, third = (page.house for page in game.run.world.pages[:3])
    houses, said = game.play.driver.rules.houses, {}
    game.run.account.houses_read.append(first)
    game.stand_at(first, holding=[second, first])
    for hint in ("off", "gentle", "plain"):
        game.choose(page_hint=hint)
        game.tap(key)
        game.wait(0.3)
        said[hint] = game.words()
        game.tap("ESCAPE")
    gentle = f"One of these was written for {houses[first].title.lower()}."
    plain = f"FOR {houses[second].title.upper()}"
    told = [(gentle in words, plain in words) for words in said.values()]
    assert told == [(False, False), (True, False), (True, True)]
    game.stand_at(third)
    game.tap("E")
    game.wait(0.3)
    assert "None of these" in game.words()


@pytest.mark.parametrize("toggled", [False, True])
def test_the_timed_glance_lowers_the_torch_once_and_raising_it_again_stares(
    game, toggled, monkeypatch
):
    monkeypatch.setattr("prince.app.assists.LEARNING_PACES", ())
    figure = min(game.run.world.figures, key=lambda figure: figure.x)
    game.run.world.figures[:] = [figure]
    game.choose(timed_glance=True, toggle_torch=toggled)
    game.stand(figure.floor, figure.x - 4)
    game.key("K")
    game.wait(0.5)
    if toggled:  # out of habit, at the chime
        game.key("K", down=False)
        game.tap("K")
    game.wait(1)
    assert (game.prince.torch_up, game.run.account.count("known")) == (False, 1)
    assert figure.state is DrainedState.WANDER
    game.key("K", down=False)
    game.key("K")
    game.wait(0.8)
    assert figure.state is DrainedState.STEP_DOWN
    assert Autosave(game.app.stack, Launch()).flags_for(game.play.driver.rules) == ("assisted",)


def test_a_toggle_during_the_torchs_rest_raises_it_afterwards(game):
    game.choose(toggle_torch=True)
    game.tap("K", "K", "K")
    assert not game.prince.torch_up
    game.wait(0.3)
    assert game.prince.torch_up


def test_a_catch_lowers_a_toggled_torch_and_a_toggle_on_the_lip_outlasts_the_climb(game):
    game.choose(toggle_torch=True)
    control, devices, held = AssistControl(game.app.stack), game.app.devices, []
    for act, presses in (
        (PrinceState.FREE, 1),
        (PrinceState.HANG, 0),
        (PrinceState.HANG, 1),
        (PrinceState.CLIMB, 0),
    ):
        game.prince.act = act
        control.before_tick(game.play.driver)
        for kind in (pygame.KEYDOWN, pygame.KEYUP) * presses:
            devices.handle(pygame.Event(kind, scancode=pygame.KSCAN_K, key=pygame.K_k))
        held.append(bool(devices.intent((0, 0)).held & TORCH))
    assert held == [True, False, True, True]
