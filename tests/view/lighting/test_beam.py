import cmath
import math

import pytest

from prince.content.levels.level import Floor, Wall
from prince.sim.intent import TORCH, aim_steps
from prince.sim.torch import cone_of
from prince.view.actors.torch_arm import reach
from prince.view.lighting.beam import POOL_END_M
from tests.view.watched import Watched, warm


def looks_lit(stage, picture, off_axis, out):
    """At these shares of the rules' half angle and reach."""
    cone = cone_of(stage.prince, stage.driver.rules.tuning.torch)
    ray = cmath.rect(out * cone.reach_m, math.radians(cone.angle_deg + off_axis * cone.half_deg))
    return warm(stage.pixel(picture, cone.x + ray.real, cone.y + ray.imag))


@pytest.mark.parametrize("aim_deg", [15, 45, 170])
@pytest.mark.parametrize(
    "tune",
    [{}, {"torch.width_deg": 24, "torch.reach_m": 6}, {"torch.width_deg": 80, "torch.reach_m": 3}],
)
def test_the_drawn_cone_is_the_cone_of_the_rules(content, aim_deg, tune):
    stage = Watched(tune=tune).watch(content.clips).wait(1, held=TORCH, aim=aim_steps(aim_deg))
    picture = stage.picture()
    for side in (-1, 1):
        assert looks_lit(stage, picture, side * 0.75, 0.7)
        assert not looks_lit(stage, picture, side * 1.25, 0.7)
        assert not looks_lit(stage, picture, side * 0.8, 1.12)
    assert looks_lit(stage, picture, 0, 0.88)
    assert not looks_lit(stage, picture, 0, 1.1)


def test_the_lowered_torch_casts_no_cone(content):
    stage = Watched().watch(content.clips).wait(0.5, held=TORCH).wait(0.1)
    assert not looks_lit(stage, stage.picture(), 0, 0.6)


def test_a_wall_cuts_the_cone_and_light_passes_over_it(content):
    stage = Watched(walls=(Wall(2.2, 0, 2.2, 1.7),)).watch(content.clips)
    picture = stage.wait(0.5, held=TORCH, aim=0).picture()
    assert looks_lit(stage, picture, 0.5, 0.7)
    assert not looks_lit(stage, picture, -0.5, 0.7)


def test_a_torch_held_through_a_wall_lights_nothing_beyond_it(content):
    stage = Watched(walls=(Wall(0.3, 0, 0.3, 4),)).watch(content.clips).wait(0.5, held=TORCH)
    assert not looks_lit(stage, stage.picture(), 0, 0.6)


@pytest.mark.parametrize("move", [1, -1])
def test_the_raised_flame_is_at_the_apex_as_he_walks(content, move):
    stage = Watched().watch(content.clips).wait(0.6, held=TORCH, move=move)
    flame, cone = stage.drawn()["flame"], cone_of(stage.prince, stage.driver.rules.tuning.torch)
    assert (flame.x_m, flame.y_m) == pytest.approx((cone.x, cone.y), abs=0.01)


@pytest.mark.parametrize("head", [0.45 + 1.7j, 0.5 + 0.7j, -0.3 + 2j, 5 + 5j, 0.01 + 1.4j])
def test_the_arm_never_stretches_or_comes_apart(head):
    arm = reach(1.4j, head, 70, [0.3, 0.28, 0.31])
    spans = abs(arm.elbow - arm.shoulder), abs(arm.hand - arm.elbow), abs(arm.head - arm.hand)
    assert spans == pytest.approx((0.3, 0.28, 0.31), abs=1e-3)
    assert arm.head == pytest.approx(head) or abs(head - 1.4j) > 0.89


@pytest.mark.parametrize("x_m", [-2.0, -1.0, -0.4, 0.3, 1.0])
@pytest.mark.parametrize("rise_m", [-2.0, 2.0])
def test_the_pool_never_hangs_over_a_bend_in_the_road(content, x_m, rise_m):
    bend = Floor("bend", (-30.0, 0.0, 30.0), (0.0, 0.0, rise_m))
    stage = Watched(floors=(bend,)).stand(x_m).watch(content.clips).tick()
    pool = stage.drawn()["pool"]
    for aside_m in (-POOL_END_M * pool.scale, 0, POOL_END_M * pool.scale):
        top_m = pool.y_m + aside_m * math.tan(math.radians(pool.angle_deg))
        assert -0.2 < top_m - stage.ctx.terrain.height(0, pool.x_m + aside_m) < 1e-6
