"""Weight: plates and their portcullises, and rotten planks."""

import pytest
from pytest import approx

from prince.content.levels.level import Span
from prince.sim.events import Death
from prince.sim.intent import JUMP, ROLL, USE
from prince.sim.world import DrainedState
from tests.sim.things.stage import cart, figure, flat, gated, staged


@pytest.mark.parametrize(
    ("slots", "carts", "weight"),
    [
        ((figure(10),), (), 1),
        ((), (cart(10),), 2),
        ((figure(10, "porter"),), (), 3),
        ((figure(10, "warden"),), (), 3),
        ((figure(9.5), figure(10.5), figure(11.5)), (cart(10),), 4),
    ],
)
def test_a_plate_holds_its_portcullis_up_only_under_enough(rules, slots, carts, weight):
    for needs, lift in ((weight, 1), (weight + 1, 0)):
        stage = staged(rules, *slots, carts=carts, **gated(10, 20, needs)).wait(1)
        assert (stage.world.plates[0].load, stage.world.portcullises[0].lift) == (weight, lift)


@pytest.mark.parametrize("state", [DrainedState.RUSH, DrainedState.DOWNED])
def test_one_who_stands_or_lies_in_the_road_lane_counts_too(rules, state):
    assert staged(rules, figure(30), **gated(30, 40)).put(state).tick().world.plates[0].load == 1


def test_it_falls_in_three_tenths_of_a_second_once_he_steps_off(rules):
    stage = staged(rules, **gated(0, 5)).wait(1).stand(2)
    assert stage.until(lambda: stage.world.portcullises[0].lift == 0) == approx(18, abs=1)
    assert stage.changes("portcullis") == ["rising", "open", "falling", "shut"]


@pytest.mark.parametrize("pressed", [0, JUMP, ROLL])
def test_he_cannot_get_from_the_plate_to_a_portcullis_four_metres_off(rules, pressed):
    stage = staged(rules, **gated(0, 4)).stand(-0.9).wait(1)
    stage.until(lambda: stage.prince.x > 0.9, move=1)
    assert stage.wait(3, move=1, pressed=pressed).prince.x == approx(3.75)


@pytest.mark.parametrize("who", ["prince", "figure", "cart"])
def test_it_never_falls_on_anyone(rules, who):
    stage = staged(rules, figure(30), carts=(cart(40),), **gated(0, 5)).wait(1).stand(3)
    under = {"prince": stage.prince, "figure": stage.figure, "cart": stage.world.carts[0]}[who]
    under.x = 5.1
    assert stage.wait(1).world.portcullises[0].lift >= 0.75
    under.x = 8.0
    assert stage.wait(1).world.portcullises[0].lift == 0


def on_planks(rules, *slots, **parts):
    """Planks from 2 to 6, over a cellar."""
    floors = flat(-10, 2), flat(2, 6), flat(6, 20), flat(-10, 20, -4)
    return staged(rules, *slots, floors=floors, planks=(Span("planks", 1, 2.0, "p"),), **parts)


@pytest.mark.parametrize(
    ("weight", "heard"), [(1, []), (2, ["creaking"]), (3, ["creaking", "broken"])]
)
def test_planks_creak_under_two_and_break_under_three(rules, weight, heard):
    slots = [figure(3 + at, floor=1) for at in range(weight)]
    assert on_planks(rules, *slots).wait(2).changes("planks") == heard


def test_a_porter_led_on_to_them_falls_through_and_stays_down(rules):
    stage = on_planks(rules, figure(8, "porter", floor=2), felled_rise=True)
    stage.put(DrainedState.RUSH).wait(12)
    assert (stage.figure.state, stage.figure.y, stage.told(Death)) == (DrainedState.DOWNED, -4, [])


def test_he_and_a_cart_break_them_and_he_lands(rules):
    stage = on_planks(rules, carts=(cart(1),))
    stage.until(lambda: stage.world.planks[0].broken, held=USE, move=1)
    stage.wait(2)
    assert (stage.prince.floor, stage.prince.grounded, stage.world.carts[0].y) == (3, True, -4)
    assert not stage.told(Death)


def test_he_adds_his_weight_from_the_top_of_a_cart(rules):
    stage = on_planks(rules, carts=(cart(2.1, 1),)).stand(1).wait(1)
    assert not stage.world.planks[0].broken
    stage.tick(move=1, pressed=JUMP).until(lambda: stage.prince.grounded, move=1)
    assert stage.wait(3).changes("planks")[-1] == "broken"


def test_a_hunter_stops_at_the_hole_that_they_leave(rules):
    stage = on_planks(rules, figure(8, floor=2), figure(4, "porter", floor=1)).wait(1)
    assert stage.put(DrainedState.RUSH).wait(3).figure.x == approx(6)
