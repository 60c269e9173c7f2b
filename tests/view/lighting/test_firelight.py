"""What looks lit by a fire is what the rules light."""

import pytest

from prince.content.levels.level import NamedSpot
from prince.sim import lights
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
