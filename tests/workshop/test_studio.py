"""The studio, worked by an artist."""

import random
import tomllib

import numpy as np
import pygame
import pytest

from prince.cli import main
from prince.content.load import load_content
from prince.view import palette
from prince.workshop.studio.handles import DragHandle
from prince.workshop.studio.values import value_of
from tests.workshop.artist import CTRL, MANIFEST, SHIFT


def test_search_play_step_and_scrub(sit):
    artist = sit("walker")
    artist.press("SLASH")
    artist.type("Run prince")
    assert artist.model.listed[0] == artist.model.name == "prince_run"
    assert all("prince" in name and "run" in name for name in artist.model.listed)
    artist.wait(0.105)
    assert artist.model.pose.step == 6
    artist.press("SPACE", "PERIOD", "PERIOD", "COMMA")
    artist.wait(1.0)
    assert artist.model.pose.step == 7
    artist.drag("frames", right=10)
    assert artist.model.pose.frame.cues == ("footstep",)
    artist.press("HOME", "LEFT")
    assert artist.model.pose.step == 39


@pytest.mark.parametrize(("keys", "ahead_px"), [((), 20), (("f",), -20)])
@pytest.mark.soak
def test_a_dragged_point_follows_the_pointer_in_one_frame(sit, content, keys, ahead_px):
    artist = sit("prince_run")
    artist.press("PERIOD", *keys)
    flame, shipped = artist.handle("flame"), content.clips["prince_run"]
    x, y = artist.middle(flame)
    artist.drag(flame, 40, -20)
    assert artist.middle(flame) == pytest.approx((x + 40, y - 20))
    artist.press("s", mod=CTRL)
    saved = load_content(artist.folder).clips["prince_run"]
    x_px, y_px = shipped.frames[1].points["flame"]
    assert saved.frames[1].points["flame"] == pytest.approx((x_px + ahead_px, y_px - 10))
    assert saved.frames[2:] == shipped.frames[2:]


def test_a_dragged_pivot_moves_the_picture_and_undoes_even_after_a_save(sit):
    artist = sit("walker")
    under_the_top = artist.viewport.on_screen((20, 2))
    assert artist.colour_at(under_the_top) == (200, 0, 0)
    scale = artist.viewport.view.px_per_m / 20
    artist.drag(artist.handle("pivot"), 0, -5 * scale)
    assert artist.colour_at(under_the_top) == palette.FOG
    artist.click("save")
    manifest = artist.folder / "clips/mine.toml"
    assert manifest.read_text() == MANIFEST.replace("[16, 31]", "[16, 26]")
    artist.press("z", "s", mod=CTRL)
    assert manifest.read_text() == MANIFEST
    artist.press("z", mod=CTRL | SHIFT)
    assert artist.model.pose.frame.pivot == (16, 26)


def test_arrows_nudge_a_kept_drop_and_a_run_of_them_undoes_as_one(sit):
    artist = sit("drained_downed")
    artist.click(artist.handle("kept_drop 2"))
    artist.press("RIGHT", "RIGHT")
    artist.press("LEFT", mod=SHIFT)
    assert artist.model.clip.points["kept_drop"] == ((115, 432), (437, 432))
    artist.press("z", mod=CTRL)
    assert not artist.model.edits.unsaved


def test_the_paper_shows_at_its_point_only_in_the_torch_and_in_either_lane(sit):
    artist = sit("drained_still_1")
    artist.press("SPACE", "m")

    def lightness():
        x, y = artist.viewport.on_screen(artist.model.pose.frame.points["page"])
        near = np.ndindex(5, 5)
        return max(min(artist.colour_at((x + 8 * a - 16, y + 8 * b - 16))) for a, b in near)

    assert lightness() < 150
    artist.press("t")
    assert lightness() > 180
    artist.press("l", "f")
    assert artist.viewport.body.scale < 1
    assert lightness() > 180


def test_a_bad_speed_is_refused_and_the_measured_one_is_a_click_away(sit):
    artist = sit("prince_walk")
    artist.click("speed")
    artist.type("2,5")
    assert artist.model.news.wrong
    assert not artist.model.edits.unsaved
    artist.click("speed")
    artist.type("2.5")
    assert artist.model.clip.ground_speed_mps == 2.5
    artist.click("Use")
    assert artist.model.clip.ground_speed_mps == pytest.approx(1.4, rel=0.03)


@pytest.mark.soak
def test_outside_edits_show_at_once_and_neither_side_loses_anything(sit):
    artist = sit("walker")
    manifest = artist.folder / "clips/mine.toml"
    artist.press("p", "UP")
    manifest.write_text(MANIFEST + "fps = [")
    artist.until(lambda: artist.model.reloader.problems)
    artist.press("s", mod=CTRL)
    assert artist.model.news.wrong
    manifest.write_text(MANIFEST + "fps = 5\n")
    artist.until(lambda: artist.model.clip.total_ms == 800)
    artist.press("s", mod=CTRL)
    assert manifest.read_text() == MANIFEST.replace("31", "30") + "fps = 5\n"
    sheet = pygame.Surface((128, 32))
    sheet.fill((0, 200, 0))
    pygame.image.save(sheet, artist.folder / "sprites/walker.png")
    artist.until(lambda: artist.colour_at(artist.viewport.on_screen((20, 8))) == (0, 200, 0))


@pytest.mark.parametrize(("answer", "pivot"), [("Save", [17, 31]), ("Discard", [16, 31])])
def test_closing_with_unsaved_edits_asks_first(sit, answer, pivot):
    artist = sit("walker")
    artist.press("p", "RIGHT")
    artist.post(pygame.QUIT)
    artist.press("RIGHT")
    artist.click("Cancel")
    assert artist.studio.is_open
    artist.press("q", mod=CTRL)
    artist.click(answer)
    assert not artist.studio.is_open
    written = tomllib.loads((artist.folder / "clips/mine.toml").read_text())
    assert written["walker"]["pivot"] == pivot


@pytest.mark.soak
def test_every_shipped_clip_can_be_shown(sit):
    artist = sit("walker")
    artist.press("t", "o", "s")
    seen = {artist.model.name}
    for _ in artist.model.listed:
        artist.press("PAGEDOWN")
        seen.add(artist.model.name)
    assert seen == set(artist.model.edits.clips)


@pytest.mark.soak
def test_the_command_names_a_misspelt_clip_and_needs_a_screen(capsys):
    assert main(["studio", "prince_rnu"]) == 2
    assert "did you mean `prince_run`" in capsys.readouterr().err
    assert main(["studio"]) == 1
    assert "prince shot" in capsys.readouterr().err


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(2))
def test_whatever_is_pressed_the_save_loads_and_everything_undoes(sit, seed):
    artist, dice = sit("prince_run"), random.Random(seed)
    keys = [*"fltomapzy0cdg", "LEFTBRACKET", "RIGHTBRACKET"]
    keys += ["SPACE", "LEFT", "RIGHT", "UP", "DOWN", "PAGEDOWN", "TAB", "RETURN"]
    keys += ["ESCAPE", "EQUALS", "MINUS", "END", "COMMA"]
    for _ in range(300):
        areas = [spot.key for spot in artist.studio.widgets.focus.areas]
        handles = [key for key in areas if isinstance(key, DragHandle)]
        x, y = artist.middle(dice.choice(dice.choice([areas, handles or areas])))
        artist.post(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1)
        artist.press(dice.choice(keys), mod=dice.choice([0, 0, SHIFT, CTRL]))
        at = x + dice.gauss(0, 30), y + dice.gauss(0, 30)
        artist.post(pygame.MOUSEMOTION, pos=at)
        artist.post(pygame.MOUSEBUTTONUP, pos=at, button=1)
        artist.post(pygame.TEXTINPUT, text=dice.choice(["", "", "7", "-", "e9", "nan"]))
        artist.wait(0.05)
    artist.press("s", mod=CTRL)
    edits = artist.model.edits
    assert edits.done
    assert not edits.unsaved
    first = {key: was for step in reversed(edits.done) for key, was in step.before.items()}
    while edits.done:
        artist.press("z", mod=CTRL)
    artist.press("s", mod=CTRL)
    clips = load_content(artist.folder).clips
    assert {key: value_of(clips[key.clip], key) for key in first} == first


def test_long_names_in_the_list_can_be_told_apart(sit, monkeypatch):
    artist, written = sit("walker"), []
    artist.press("SLASH")
    artist.type("drained into rush")
    lettering = artist.studio.widgets.lettering
    monkeypatch.setattr(lettering, "write", lambda _, words, *at, **look: written.append(words))
    artist.wait()
    rows = [words for words in written if words.startswith("…")]
    assert any(row.endswith("stagger_into_rush_scarf") for row in rows)
    assert len(set(rows)) == len(rows) > 3


def test_any_other_long_row_keeps_its_start(sit, monkeypatch):
    widgets, written = sit("walker").studio.widgets, []
    monkeypatch.setattr(widgets.lettering, "write", lambda _, row, *at, **look: written.append(row))
    widgets.item((0, 0, 200, 40), "3.2 s ago    a very long event indeed", print)
    (row,) = written
    assert (row[:9], row[-1]) == ("3.2 s ago", "…")


@pytest.mark.parametrize("redrawn", [False, True])
@pytest.mark.parametrize("pressed_again", [False, True])
def test_a_drag_along_the_frames_ends_with_its_clip(sit, redrawn, pressed_again):
    artist = sit("prince_run")
    artist.model.search = "walker"
    x, y = artist.middle("frames")
    artist.post(pygame.MOUSEBUTTONDOWN, pos=(x + 540, y), button=1)
    artist.post(pygame.KEYDOWN, key=pygame.K_PAGEDOWN, mod=0)
    if redrawn:
        artist.wait()
    if pressed_again:
        artist.post(pygame.MOUSEBUTTONDOWN, pos=(x + 540, y), button=1)
    artist.post(pygame.MOUSEMOTION, pos=(x + 545, y))
    artist.wait()
    assert (artist.model.name, artist.model.pose.step) == ("walker", 3 * pressed_again)


def test_a_drag_along_the_frames_ends_when_a_reload_takes_some_away(sit):
    artist = sit("walker")
    x, y = artist.middle("frames")
    artist.post(pygame.MOUSEBUTTONDOWN, pos=(x + 540, y), button=1)
    (artist.folder / "clips/mine.toml").write_text(MANIFEST + "frames = [0, 1]\n")
    artist.until(lambda: len(artist.model.clip.frames) == 2)
    assert artist.studio.widgets.focus.held is None


def test_the_speed_slider_does_not_go_on_to_the_next_clip(sit):
    artist = sit("walker")
    x, y = artist.middle("speed slider")
    artist.post(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1)
    artist.press("PAGEDOWN")
    artist.post(pygame.MOUSEMOTION, pos=(x + 50, y))
    artist.wait()
    assert artist.model.name != "walker"
    assert artist.model.edits.changed_clips == {"walker"}


def test_a_dragged_point_does_not_go_on_to_the_next_frame(sit, content):
    artist = sit("prince_run")
    x, y = artist.middle(artist.handle("flame"))
    artist.post(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1)
    artist.press("PERIOD")
    artist.post(pygame.MOUSEMOTION, pos=(x + 50, y))
    artist.wait()
    assert artist.model.clip == content.clips["prince_run"]


def test_a_number_being_typed_for_a_point_that_goes_is_forgotten(sit):
    artist = sit("walker", MANIFEST + "points = { knot = [1, 2] }\n")
    artist.click((artist.handle("knot"), 0))
    artist.post(pygame.TEXTINPUT, text="7")
    (artist.folder / "clips/mine.toml").write_text(MANIFEST)
    artist.until(lambda: not artist.model.clip.points)
    artist.press("RETURN")
    assert not artist.model.edits.pending
