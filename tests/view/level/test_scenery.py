import pygame
import pytest

from prince.content.levels.level import Floor, Layer, Prop
from prince.content.sprites.clip import Frame
from prince.view import palette
from prince.view.clips.library import ClipLibrary
from prince.view.level.scenery import Scenery
from tests.scenario import level_of
from tests.view.watched import Watched, clip_of

HILL = Floor("hill", (-30.0, -2.0, 6.0, 30.0), (0.0, 0.0, 1.0, 1.0))


@pytest.fixture
def clips(tmp_path):
    surface = pygame.Surface((70, 60))
    surface.fill((0, 255, 0))
    pygame.image.save(surface, tmp_path / "turf.png")
    frame = Frame((0, 0, 70, 60), (0, 0), (70, 60), (0, 0), 100)
    return {"turf": clip_of(tmp_path / "turf.png", frames=[frame], name="turf")}


def is_turf(pixel):
    return pixel[1] > 200 and pixel[2] < 60


@pytest.mark.parametrize("drift_mps", [0.0, 0.4])
@pytest.mark.parametrize("width_m", [12.8, 24.0])
def test_a_strip_lies_along_the_floor_with_no_gap(clips, drift_mps, width_m):
    layer = Layer("road", (Prop("strip", "turf", 3, 0, follows_floor=True, drift_mps=drift_mps),))
    stage = Watched(floors=(HILL,), in_front=(layer,), view_width_m=width_m).watch(clips).wait(0.3)
    picture = stage.picture()
    for x_m in (step / 50 for step in range(-250, 350)):
        floor_m = stage.ctx.terrain.height(0, x_m)
        assert is_turf(stage.pixel(picture, x_m, floor_m - 0.2))
        assert not is_turf(stage.pixel(picture, x_m, floor_m + 0.1))


def test_a_far_prop_moves_by_its_parallax(clips):
    layer = Layer("far", (Prop("prop", "turf", 2.0, 4.0),), parallax_x=0.25)
    stage = Watched(behind=(layer,)).stand(10).watch(clips)
    camera_m = stage.scene.to_world(960, 0)[0]
    left_px = (960 + 150 * (2.0 - camera_m * 0.25)) / 4
    row = [is_turf(pixel) for pixel in stage.picture()[:, (880 - 150 * 4 + 30) // 4]]
    assert row.index(True) == pytest.approx(left_px, abs=1)


def test_a_layers_tint_is_multiplied_into_a_props_own(clips):
    prop = Prop("prop", "turf", 2.0, 4.0, tint=(255, 128, 255), layer_tint=(255, 128, 255))
    picture = Watched(behind=(Layer("a", (prop,)),)).stand(2).watch(clips).picture()
    row = picture[:, (880 - 150 * 4 + 30) // 4]
    assert max(green for _, green, blue in row if blue < 5) == pytest.approx(64, abs=8)


def test_layers_are_sorted_round_the_houses_and_the_light(clips):
    ground = (Prop("strip", "turf", 0, 0, follows_floor=True),)
    behind = (
        Layer("peaks", (), parallax_x=0.1),
        Layer("hills", ()),
        Layer("lane", ground, before_light=True),
        Layer("kerb", ()),
    )
    scenery = Scenery(ClipLibrary(clips), level_of(behind=behind))
    depths = scenery.distant, scenery.far, scenery.lit, scenery.road
    assert [[flat._layer for flat in depth] for depth in depths] == [[layer] for layer in behind]


def test_a_prop_is_there_at_every_step_of_its_way_across_the_frame(clips):
    layer = Layer("near", (Prop("prop", "turf", 9.0, 4.0, scale=4.0),))
    stage = Watched(behind=(layer,)).watch(clips)
    for _ in range(70):
        row = stage.tick(6, move=1).picture()[:, (880 - 150 * 4 + 30) // 4]
        left, right = (
            min(max(stage.scene.to_screen(x, 0)[0], 0), 1920) for x in (9, 9 + 280 / 150)
        )
        assert sum(map(is_turf, row)) == pytest.approx((right - left) / 4, abs=2)
    assert right == 0


def test_a_sky_that_is_not_solid_shows_fog_and_never_the_last_frame(tmp_path):
    pygame.image.save(pygame.Surface((160, 90), pygame.SRCALPHA), tmp_path / "sky.png")
    frame = Frame((0, 0, 160, 90), (0, 0), (160, 90), (0, 0), 100)
    clips = {"clear": clip_of(tmp_path / "sky.png", frames=[frame], name="clear")}
    stage = Watched(behind=(Layer("sky", (Prop("sky", "clear", 0, 0),)),)).watch(clips)
    assert tuple(stage.picture()[240, 40]) == palette.FOG
