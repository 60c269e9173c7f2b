"""What looks lit by a fire is what the rules light."""

import pytest

from prince.content.levels.level import NamedSpot, Wall
from prince.sim import lights
from prince.view.lighting import firelight
from tests.built import built_level
from tests.view.watched import Watched

PROBES = ((-2.7, 1.2), (-3.3, 1.2), (0, 3.7), (0, 4.3), (1.2, 3.2), (2.75, 0.9), (2.5, 2.3))


def stage_of(content, dark):
    parts = {"braziers": (NamedSpot("brazier", 0, 0.0),), "carts": (NamedSpot("cart", 0, 1.9),)}
    return Watched(**parts, dark=dark).stand(-0.5, facing=-1).watch(content.clips)


@pytest.mark.parametrize("dark", [False, True])
@pytest.mark.parametrize("moving", [False, True])
def test_the_drawn_light_ends_at_its_reach_and_at_a_cart(content, dark, moving):
    stage = stage_of(content, dark).tick(20)
    stage.stand(-5.0).tick(2)
    stage.scene.held_view = stage.scene._view
    cold = stage.picture()
    stage.world.braziers[0].lit = True
    stage.tick(20)
    stage.world.carts[0].x += 0.01 * moving
    burning = stage.tick().picture()
    (fire,) = lights.fires(stage.world, stage.driver.rules)
    warmed = [stage.pixel(burning, *at)[0] > stage.pixel(cold, *at)[0] + 6 for at in PROBES]
    assert warmed == [fire.covers(*at) for at in PROBES]
    assert sum(warmed) == 3


def test_a_cold_brazier_in_reach_shows_its_rim(content):
    def rim_red(stage):
        picture = stage.picture()
        return max(
            stage.pixel(picture, x / 20, 1 + (9 - (x / 20) ** 2) ** 0.5)[0] for x in range(9)
        )

    stage = stage_of(content, dark=True).tick(20)
    assert rim_red(stage) > 50
    assert rim_red(stage.stand(-2.0).tick(20)) < 20


def test_a_fire_is_amber_in_a_room_that_is_bright_and_blue(content):
    level = built_level(braziers=(NamedSpot("brazier", 1, 18.0),))
    stage = Watched(level=level).stand(12, floor=1).watch(content.clips)
    stage.world.braziers[0].lit = True
    red, green, blue = stage.pixel(stage.tick(20).picture(), 19.2, 1.2)
    assert red > green > 2 * blue


def test_a_fire_that_moves_along_a_level_floor_keeps_one_picture():
    floor, wall = Wall(-20, 0, 20, 0), Wall(12, 0, 12, 3)
    shapes = [firelight._disc((x_m, 1.7), 2.0, (floor, wall)).shape for x_m in (0, 3.37, 11, 11.1)]
    assert shapes[0] == shapes[1]
    assert len(set(shapes)) == 3
