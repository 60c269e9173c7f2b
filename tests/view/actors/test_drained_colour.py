"""Light gives a figure its colours back: the shipped villagers', and a mod's."""

import shutil
from itertools import combinations

import numpy as np
import pygame
import pytest
from msgspec import structs

from prince.content.mods.assets import shipped_root
from prince.content.sprites import dye_map
from prince.sim.intent import TORCH
from prince.sim.world import DrainedState
from prince.view import palette
from prince.view.actors.drained_colour import ColourFade
from prince.view.actors.drained_painting import Stage, painted
from prince.view.actors.dyes import colours_of, outfit_of
from prince.view.clips.companions import coverage, dye_values
from prince.view.clips.library import ClipLibrary
from prince.view.clips.packed import Packed
from prince.view.clips.player import Pose
from prince.view.clips.required import BUILD_SUFFIXES, DYES
from tests.scenario import Scenario, level_of, slot
from tests.view.watched import Watched, clip_of

BLUE = (("coat", (0, 0, 200)),)


def pixels_of(picture):
    surface = picture.pixels()
    return np.dstack([pygame.surfarray.array3d(surface), pygame.surfarray.array_alpha(surface)])


def slab(path, colour, **more):
    """A one-frame clip, 0.8 m by 1.8 m."""
    surface = pygame.Surface((40, 90))
    surface.fill(colour)
    pygame.image.save(surface, path)
    frame = structs.replace(clip_of().frames[0], box=(0, 0, 40, 90), size=(40, 90), pivot=(20, 90))
    return clip_of(path, frames=[frame], pixels_per_metre=50, layer=1, **more)


def test_every_clip_that_is_lit_or_goes_home_has_a_dye_map_of_its_frames(content):
    acts = ("swing", "haul", "sweep", "walk", "still_2", "still_3", "still_4")
    joins = (*(f"{act}_into_stir" for act in acts), "rising_into_walk")
    acts = (*acts, *joins, "still_1", "stir", "step", "home")
    names = [f"drained_{act}{build}" for act in acts for build in BUILD_SUFFIXES]
    names += [f"gatekeeper_{act}" for act in ("post", "ready", "walk", "still", "home")]
    for name in names:
        masks, maps = content.clips[name].frames, content.clips[DYES + name].frames
        for mask, dyes in zip(masks, maps, strict=True):
            apart = np.subtract((*mask.offset, *mask.box[2:]), (*dyes.offset, *dyes.box[2:]))
            assert abs(apart).max() <= 8, name  # the tip of a hair may be too thin to be dyed


def test_a_dye_map_lines_up_with_its_mask(content):
    art = ClipLibrary(content.clips)
    pose = Pose(art.clip("drained_sweep", 2), 17)
    dyed = dye_values(art.dyes_for(pose.clip), pose, art.sheets) > 0
    mask = coverage(art.sheets.picture(pose))
    assert dyed[mask == 255].all()
    assert not dyed[mask == 0].any()


def test_a_packed_sheet_gives_back_any_area():
    sheet = np.random.default_rng(0).integers(0, 256, (250, 301), np.uint8)
    rows, left = Packed(sheet).around(pygame.Rect(100, 90, 201, 160))
    assert np.array_equal(rows[:, left : left + 201], sheet[90:, 100:])


def test_an_optional_garment_shows_only_on_one_who_has_a_dye_for_it():
    apron = dye_map.FIRST + dye_map.TONES * dye_map.REGIONS.index(("apron", "skirt"))
    assert colours_of(BLUE)[apron].argmax() == 2
    assert colours_of((*BLUE, ("apron", (0, 200, 0))))[apron].argmax() == 1


def test_everyone_is_dressed_differently_and_nobody_in_the_princes_red(content):
    people = content.people.values()
    outfits = [dict(outfit_of(person, 0)) for person in people if not person.crowd]
    outfits += [dict(outfit_of(content.people["servants"], one)) for one in range(7)]
    for one, other in combinations(outfits, 2):
        assert len(one.items() ^ other.items()) >= 4
    assert {name for outfit in outfits for name in outfit} <= set(dye_map.DYE_NAMES)
    dyes = np.array([dye for outfit in outfits for dye in outfit.values()])
    assert np.linalg.norm(dyes - palette.RED, axis=1).min() > 70


def played(stage, fade, seconds, lit):
    for _ in range(round(seconds * 60)):
        fade.observe(stage.figure, stage.ctx, lit)
    return fade.colouring(stage.figure, stage.ctx)


def test_colour_spreads_from_the_lit_side_in_a_fifth_of_a_second_and_then_fades():
    stage = Scenario(slot(3))
    fade = ColourFade(stage.figure)
    half = played(stage, fade, 0.1, True)
    assert (half.spread, half.side) == (pytest.approx(0.5), -1)
    assert played(stage, fade, 0.1, True).spread == pytest.approx(1)
    assert 0 < played(stage, fade, 0.5, False).alpha < 1
    assert played(stage, fade, 0.5, False).alpha == 0


def test_one_who_is_known_keeps_its_colour_for_two_seconds():
    stage = Scenario(slot(3))
    fade = ColourFade(stage.figure)
    stage.figure.light_ticks = 30
    played(stage, fade, 0.5, True)
    stage.figure.light_ticks = 0
    assert played(stage, fade, 2, False).alpha == 1
    assert played(stage, fade, 1, False).alpha == 0


def test_colour_drains_in_the_step_down_and_stays_on_one_who_goes_home():
    stage = Scenario(slot(3))
    fade = ColourFade(stage.figure)
    stage.figure.light_ticks = 30
    played(stage, fade, 0.7, True)
    stage.figure.state = DrainedState.STEP_DOWN
    assert 0.4 < played(stage, fade, 0.3, False).drained < 0.6
    assert played(stage, fade, 0.4, False).alpha == 0
    stage.figure.state = DrainedState.HOMING
    assert played(stage, fade, 3, False)[1:4] == (1, 1, 0)


def test_a_stage_shows_only_the_lit_side_or_the_feet(tmp_path):
    clip = slab(tmp_path / "a.png", "white", mask=True)
    sheets = ClipLibrary({}).sheets
    spreading = pixels_of(painted(sheets, Pose(clip), None, BLUE, Stage(3, 0, True)))
    assert (spreading[4, 40, 3], spreading[36, 40, 3]) == (0, 255)
    draining = pixels_of(painted(sheets, Pose(clip), None, BLUE, Stage(6, 9, True)))
    assert (draining[20, 20, 3], draining[20, 70, 3]) == (0, 255)
    assert draining[0, 70, :3].max() < 30 < draining[20, 70, 0]  # an ink edge round the wash


def test_a_repainted_sheet_loses_our_colours_and_lunge_but_a_plain_copy_keeps_them(
    content, tmp_path
):
    stir, rush = (content.clips[f"drained_{act}_scarf"] for act in ("stir", "rush"))
    copy = shutil.copy(stir.image, tmp_path / stir.image.name)
    assert stir.image.is_relative_to(shipped_root())

    def found():
        art = ClipLibrary(content.clips)
        lunge = art.companion("drained_lunge", 2, structs.replace(rush, image=copy))
        return bool(art.dyes_for(structs.replace(stir, image=copy))), bool(lunge)

    assert found() == (True, True)
    repainted = pygame.image.load(copy)
    repainted.scroll(6, 0)
    pygame.image.save(repainted, copy)
    assert found() == (False, False)


@pytest.mark.parametrize(
    ("mask", "coloured_art", "lit"),
    [(False, False, (0, 220, 0)), (True, True, (200, 0, 200)), (True, False, None)],
)
def test_a_mods_figure_comes_up_from_the_dark(tmp_path, mask, coloured_art, lit):
    stage = Watched(slot(2.5))
    name = f"drained_still_{stage.figure.pose + 1}"
    clips = {name: slab(tmp_path / "a.png", "white" if mask else (0, 220, 0), mask=mask, name=name)}
    if coloured_art:
        clips[DYES + name] = slab(tmp_path / "b.png", lit, name=DYES + name)
    dark = stage.watch(clips).tick().pixel(stage.picture(), 2.5, 0.6)
    shown = stage.tick(19, held=TORCH).pixel(stage.picture(), 2.5, 0.6)
    assert dark.max() < 90 < shown.max()
    assert lit is None or tuple(shown) == pytest.approx(lit, abs=12)


def test_a_carriers_page_stays_pale_once_the_carrier_is_known(rules, content):
    stage = Watched.shipped(rules, "village")
    carrier = next(figure for figure in stage.world.figures if figure.carries)
    stage.stand(carrier.x - 3).watch(content.clips)
    assert "page_lit" not in stage.tick(30).drawn()
    stage.ctx.record("known", carrier)
    assert "page_lit" in stage.tick(30).drawn()


def test_in_the_dark_one_who_is_known_shows_for_as_long_as_its_colour(content):
    stage = Watched(level=level_of(slots=(slot(4),), dark=True)).watch(content.clips)

    def brightest():
        picture, x_m = stage.picture(), stage.figure.x
        return max(stage.pixel(picture, x_m, y_m).max() for y_m in np.linspace(0.5, 1.8, 20))

    stage.tick(32, held=TORCH).tick(100)
    assert stage.figure.state is DrainedState.WANDER
    assert brightest() > 80
    stage.tick(120)
    assert brightest() < 30
