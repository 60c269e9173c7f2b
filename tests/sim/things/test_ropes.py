"""Ropes, and the bridges and weights that they hold."""

import pytest
from msgspec import structs

from prince.content.levels.level import HungWeight, Knot, Span, Wall
from prince.sim.events import Knockdown
from prince.sim.intent import TORCH, aim_steps
from prince.sim.things.rope_stances import safe_stretches
from prince.sim.world import DrainedState
from tests.sim.things.stage import brazier, cart, figure, flat, gated, staged

KNOT = Knot("knot", 3.0, 1.2, "rope", lets_fall="load")


def with_a_weight(rules, *slots, knot=KNOT, **parts):
    weights = (HungWeight("weight", 20.0, 4.0, "load"),)
    return staged(rules, *slots, ropes=(knot,), weights=weights, **parts)


def with_a_bridge(rules, *slots):
    floors = flat(-10, 2), flat(2, 6), flat(6, 20)
    bridges = (Span("bridge", 1, 6.0, "load"),)
    return staged(rules, *slots, floors=floors, ropes=(KNOT,), bridges=bridges)


def test_a_knot_burns_after_a_second_of_unbroken_cone(rules):
    stage = with_a_weight(rules).wait(0.9, held=TORCH).wait(0.4).tick(59, held=TORCH)
    assert "burnt" not in stage.changes("rope")
    assert stage.tick(held=TORCH).changes("rope")[-1] == "burnt"


def test_that_is_longer_than_a_safe_look_at_whoever_is_by_it(rules):
    stage = with_a_weight(rules, figure(3))
    stage.until(lambda: stage.world.ropes[0].burnt, held=TORCH)
    assert stage.states() == [DrainedState.STEP_DOWN]


def test_it_burns_nowhere_but_at_its_knot(rules):
    knot = structs.replace(KNOT, y=6.0, path=((3.0, 6.0), (3.0, 0.0)))
    assert with_a_weight(rules, knot=knot).wait(2, held=TORCH).changes("rope") == []


@pytest.mark.parametrize("parts", [{"carts": (cart(1.5),)}, {"walls": (Wall(2, 0, 2, 3),)}])
def test_a_shaded_knot_does_not_burn(rules, parts):
    assert with_a_weight(rules, **parts).wait(2, held=TORCH).changes("rope") == []


def test_a_wet_knot_takes_no_torch_and_three_seconds_beside_a_fire(rules):
    stage = with_a_weight(rules, knot=structs.replace(KNOT, wet=True), braziers=(brazier(4),))
    assert not stage.wait(2, held=TORCH).light().wait(2.9).world.ropes[0].burnt
    assert stage.wait(0.1).world.ropes[0].burnt


def test_a_fire_that_only_lights_a_knot_does_not_burn_it(rules):
    assert with_a_weight(rules, braziers=(brazier(5.5),)).light().wait(4).changes("rope") == []


@pytest.mark.parametrize("x", [1, 2, 3, 4, 4.6])
def test_aiming_ten_degrees_up_lights_nobody_on_his_own_floor(rules, x):
    assert staged(rules, figure(x)).wait(1, held=TORCH, aim=aim_steps(10)).states() == []


def test_from_each_listed_stretch_he_can_burn_the_knot_and_wake_nobody(rules):
    knot = structs.replace(KNOT, y=2.0)

    def stage():
        return with_a_weight(rules, figure(3), knot=knot)

    stretches = list(safe_stretches(knot, stage().world, stage().driver.rules))
    assert {one.facing for one in stretches} == {1, -1}
    for one in stretches:
        played = stage().stand(one.left_x if one.facing > 0 else one.right_x, one.facing)
        played.wait(1.1, held=TORCH, aim=aim_steps(15 if one.facing > 0 else 165))
        assert one.low_deg <= 15 <= one.high_deg
        assert (played.world.ropes[0].burnt, played.states()) == (True, [])


def test_a_bridge_is_no_floor_until_its_rope_burns_and_then_hunters_cross_it_too(rules):
    stage = with_a_bridge(rules, figure(8, floor=2)).put(DrainedState.RUSH).wait(2)
    assert stage.figure.x > 6
    stage.wait(1, held=TORCH).until(lambda: stage.changes("bridge"), most_s=1)
    assert (stage.wait(1).figure.floor, stage.figure.x < 4) == (1, True)


def test_he_falls_where_a_raised_bridge_would_be(rules):
    assert with_a_bridge(rules).wait(1.3, move=1).prince.y < -1


@pytest.mark.parametrize("aside_m", [-0.1, 0.0, 0.1])
def test_he_slides_off_the_tip_of_a_raised_bridge_on_the_side_that_he_is_on(rules, aside_m):
    stage = with_a_bridge(rules)
    prince = stage.prince
    prince.x, prince.y, prince.grounded = 6 + aside_m, 4.1, False
    stage.until(lambda: prince.y < 3.7)
    way = 1 if aside_m > 0 else -1
    assert prince.x == pytest.approx(6 + way * rules.tuning.prince.half_width_m)


def test_a_fallen_weight_holds_a_plate_down(rules):
    stage = with_a_weight(rules, **gated(20, 30, needs=3)).wait(1, held=TORCH).wait(2)
    assert (stage.world.weights[0].y, stage.world.portcullises[0].lift) == (0, 1)


def test_it_fells_a_hunter_knocks_him_down_and_misses_a_sleeper(rules):
    stage = with_a_weight(rules, figure(20.4), figure(20), tune={"drained.rush_mps": 0.0})
    stage.put(DrainedState.RUSH).wait(1, held=TORCH).stand(19.6).wait(2)
    assert [one.state for one in stage.world.figures] == [DrainedState.DOWNED, DrainedState.WANDER]
    assert stage.told(Knockdown)
