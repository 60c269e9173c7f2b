"""The castle's rooms forgive a person's hands, and cannot be crossed without their things."""

import pytest

from prince.sim.intent import JUMP, TORCH, USE, Intent
from prince.sim.step import step
from prince.sim.world import DrainedState
from tests.sim.rooms.shipped import run_in


def burn_the_bells_rope(rules, from_wall_m, *, hopping):
    """Whether the rope burns, and whether everyone sleeps on."""
    run, level = run_in(rules, "castle", "chapel"), rules.levels["castle"]
    prince, spot = run.world.prince, level.place("crypt_spot")
    wall_m = level.floors[spot.floor].xs[0] + rules.tuning.prince.half_width_m
    prince.floor, prince.x, prince.y = spot.floor, wall_m + from_wall_m, level.height(spot)
    for tick in range(62):
        step(run, Intent(held=TORCH, pressed=JUMP * (hopping and tick in (15, 58))), rules)
    asleep = all(figure.state is DrainedState.WANDER for figure in run.world.figures)
    return any(rope.burnt for rope in run.world.ropes), asleep


@pytest.mark.parametrize("from_wall_m", [0, 0.3, 0.55])
def test_the_chapels_hop_allows_for_the_step_that_turns_him_round(rules, from_wall_m):
    assert burn_the_bells_rope(rules, from_wall_m, hopping=True) == (True, True)
    assert burn_the_bells_rope(rules, from_wall_m, hopping=False) == (True, False)


def test_a_hop_too_near_the_bars_burns_nothing_and_wakes_nobody(rules):
    assert burn_the_bells_rope(rules, 0.8, hopping=True) == (False, True)


def test_the_whole_kitchen_chasing_him_over_the_plate_is_too_light_without_the_iron(rules):
    level = rules.levels["castle"]
    room = level.room("kitchen")
    (plate,) = (one for one in level.plates if one.opens == "kitchen_gate")
    assert 0 < sum(room.left < slot.x < room.right for slot in level.slots) < plate.needs


@pytest.mark.parametrize("from_side_m", [0.25, 0.3, 0.75])
def test_the_guardrooms_cart_goes_down_its_hole_before_the_guard_stops_him(rules, from_side_m):
    run, level = run_in(rules, "castle", "guardroom"), rules.levels["castle"]
    prince, cart = run.world.prince, run.world.carts[level.named("armour_cart", ("carts",))[1]]
    prince.floor, prince.y = cart.floor, cart.y
    prince.x = cart.x - rules.tuning.cart.width_m / 2 - from_side_m
    for _ in range(400):
        step(run, Intent(held=USE, move=int(not cart.falling)), rules)
        if cart.falling:
            break
    guard = min(run.world.figures, key=lambda figure: abs(figure.x - prince.x))
    assert cart.falling
    assert guard.x - prince.x > rules.tuning.gatekeeper.stop_m + 0.1
