"""A built level is drawn from its map, can be read unlit, and is framed room by room."""

from unittest.mock import patch

import numpy as np
import pytest
from msgspec import structs

from prince.content.levels.level import Layer, Prop, Span, Wall
from prince.render.canvas import HEIGHT_PX, WIDTH_PX
from prince.sim.intent import TORCH
from prince.view.clips.library import ClipLibrary
from prince.view.clips.required import needed_clips
from prince.view.level.built import kit, place
from prince.view.level.built.painter import TilePainter
from prince.view.level.built.plan import BuiltPlan
from tests.built import DOORWAY_M, GALLERY, STAIRS, built_level
from tests.scenario import slot
from tests.view.watched import Watched


def watched(content, level=None, x_m=0.0, floor=1):
    stage = Watched(level=level or built_level())
    return stage.stand(x_m, floor=floor).watch(content.clips).tick()


def width_m(stage):
    return stage.scene.to_world(WIDTH_PX, 0)[0] - stage.scene.to_world(0, 0)[0]


def runs(content, kind, level=None):
    plan = BuiltPlan(level or built_level(), ClipLibrary(content.clips))
    return [(run.start, run.end) for run in plan.runs if run.kind == kind]


def test_a_floor_is_a_gallery_only_where_no_masonry_is_under_it(content):
    level = built_level()
    level = structs.replace(level, masonry=level.masonry[:2])
    expected = [(15, 50), (-1 + 3.5j, 6 + 3.5j)]
    assert np.allclose(runs(content, "gallery", level), expected)
    assert np.allclose(runs(content, "floor", level), [(-8, -4), (-2, 15)])


def test_the_joint_between_two_masses_has_no_edge(content):
    uprights = {start.real for start, end in runs(content, "edge") if start.real == end.real}
    assert -2 in uprights
    assert 15 not in uprights


def test_bridges_and_bars_are_left_to_be_drawn_as_things(content):
    walls = Wall(20, 0, 20, 3, "bars"), Wall(22, 0, 22, 3)
    level = built_level(bridges=(Span("bridge", GALLERY, 6.0),), walls=walls)
    assert runs(content, "gallery", level) == []
    assert runs(content, "wall", level) == [(22, 22 + 3j)]


def test_unlit_a_room_shows_its_masses_its_pit_and_its_sleepers(content):
    stage = watched(content, built_level(slots=(slot(6.5, floor=1),)))
    picture = stage.picture()

    def value(x_m, y_m):
        return stage.pixel(picture, x_m, y_m).mean()

    wall, (x, y) = value(5.2, 1.0), (round(px / 4) for px in stage.scene.to_screen(6.5, 1.0))
    assert wall > 35
    assert picture[x - 8 : x + 8, y].mean(axis=1).min() < wall / 4
    assert value(5, -0.7) < wall / 4
    assert value(5, 3.35) < value(5, 4.2) / 3
    assert value(-3, -0.3) > 2 * value(-3, -1.2)
    assert value(-3, -0.3) > 2 * value(-5, -0.3)
    assert stage.pixel(stage.tick(30, held=TORCH).picture(), 2.5, 1.3)[0] > 3 * wall


def test_an_air_that_hides_is_nearly_black_and_draws_no_far_sleeper(content):
    stage = watched(content, built_level("ossuary", slots=(slot(6.5, floor=1),)))
    assert stage.pixel(stage.picture(), 5.2, 1.0).mean() < 12
    assert not any(name.startswith("drained_") for name in stage.drawn())


def test_airs_blend_at_a_doorway(content):
    stage = watched(content, built_level("cistern", "ossuary"), 8.0)
    place = stage.scene._scenery.place
    steps = np.diff([place.brightness(x_m, 1.0) for x_m in np.arange(7, 13, 0.2)])
    assert steps.sum() < -0.25
    assert steps.min() > steps.sum() / 5


def test_a_prop_whose_clip_is_added_lights_the_wall(content):
    lamp = Layer("lights", (Prop("prop", "light_glow", 5.0, 5.5, tint=(0, 255, 0)),))
    plain, lit = (watched(content, built_level(behind=layers)) for layers in ((), (lamp,)))
    before, after = (stage.pixel(stage.picture(), 5, 5.5) for stage in (plain, lit))
    assert after[1] > 2 * before[1]
    assert after[0] == before[0]


def test_an_unknown_air_is_asked_for_and_drawn_as_plain_stone(content):
    level = built_level("no_such")
    assert "air_no_such" in needed_clips(level)
    stage = watched(content, level)
    assert stage.pixel(stage.picture(), 5.2, 1.0).mean() > 30


def test_a_room_that_fits_is_framed_whole_and_holds_still_on_its_gallery(content):
    low, high = watched(content), watched(content, floor=GALLERY)
    assert low.scene.to_screen(0, 7)[1] > 0
    assert low.scene.to_screen(0, -1)[1] < HEIGHT_PX
    assert high.scene.to_screen(0, 0)[1] == pytest.approx(low.scene.to_screen(0, 0)[1])


def test_the_camera_follows_up_a_room_that_does_not_fit(content):
    stage = watched(content, x_m=27.0, floor=STAIRS)
    while stage.prince.y < 15:
        stage.tick(10, move=1, climb=1)
        assert 250 < stage.scene.to_screen(stage.prince.x, stage.prince.y)[1] < HEIGHT_PX - 60


def test_a_zoom_is_smooth_and_paints_its_tiles_at_one_scale(content):
    stage, widths_m = watched(content, x_m=DOORWAY_M), []
    stage.stand(DOORWAY_M - 1, floor=1).watch(content.clips).tick(45, move=1).picture()
    assert 16 < width_m(stage) < 20
    with patch.object(TilePainter, "paint") as paint:
        for _ in range(4):
            stage.tick(2).picture()
    assert paint.call_count < 30  # each frame shows about fifty
    for _ in range(90):
        widths_m.append(width_m(stage.tick()))
    assert widths_m[-1] == pytest.approx(24)
    assert 0 <= np.diff(widths_m).min() + 1e-9 < np.diff(widths_m).max() < 0.2


def test_during_a_zoom_things_are_drawn_where_the_scene_says(content):
    stage = watched(content, x_m=DOORWAY_M - 1).tick(60, move=1)
    picture = stage.picture()
    assert 17 < width_m(stage) < 23
    assert stage.pixel(picture, 9.8, 7.3).mean() < stage.pixel(picture, 10.3, 6.7).mean() / 2


def test_a_stare_closes_in_on_the_light_map(content):
    def far_side(vignette):
        level = built_level(slots=(slot(3, floor=1),))
        stage = Watched(level=level, tune={"stare.vignette": vignette}).watch(content.clips)
        return stage.wait(0.8, held=TORCH).picture()[:60].mean()

    assert far_side(1) < 0.7 * far_side(0)


def test_a_tiles_walls_and_light_are_made_in_steps_before_it_is_painted(content):
    stage = watched(content, x_m=-6.0, floor=0)
    list(stage.scene.prepare(stage.driver.rules.levels[stage.run.world.level], stage.driver.rules))
    tile = stage.scene._scenery.place._stone_picture((9, -2))
    assert len(list(tile.prepare())) > 3
    with (
        patch.object(kit.Kit, "_make", autospec=True, side_effect=kit.Kit._make) as made,
        patch.object(place, "gloom_of") as worked_out,
    ):
        tile.pixels()
    assert not [call for call in made.call_args_list if call.args[1].name.startswith("air_")]
    worked_out.assert_not_called()


def test_a_floor_changes_colour_by_small_steps_from_one_room_to_the_next(content):
    plan = BuiltPlan(content.levels["castle"], ClipLibrary(content.clips))
    floors = [part for run in plan.runs if run.kind == "floor" for part in plan.stones_along(run)]
    passage = sorted((a.real, stone) for a, b, stone in floors if b.real > 54 and a.real < 59)
    stones = np.array([stone for _, stone in passage])
    change = np.abs(stones[-1] - stones[0]).max()
    assert change > 60
    assert np.abs(np.diff(stones, axis=0)).max() < change / 5


@pytest.mark.parametrize(("next_air", "ends_m"), [("hall", []), ("beacon", [DOORWAY_M])])
def test_a_back_wall_has_corner_stones_only_against_the_sky(content, next_air, ends_m):
    plan = BuiltPlan(built_level(next_air=next_air), ClipLibrary(content.clips))
    assert [(jamb.left + jamb.right) / 2 for jamb in plan.jambs] == pytest.approx(ends_m)


@pytest.mark.parametrize("move", [0, 1])
def test_the_camera_looks_through_a_doorway_only_as_he_goes_to_it(content, move):
    stage = watched(content, x_m=4.0 if move else DOORWAY_M - 0.1)
    stage.until(lambda: stage.prince.x >= DOORWAY_M - 0.1, move=move)
    ahead_m = stage.scene.to_world(WIDTH_PX, 0)[0] - stage.prince.x
    assert (ahead_m > 4) == bool(move)
