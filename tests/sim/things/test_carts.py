"""Carts: hauling, shade, climbing and falling."""

import pytest
from pytest import approx

from prince.content.levels.level import Area, Wall
from prince.sim.events import Death
from prince.sim.intent import JUMP, ROLL, TORCH, USE
from prince.sim.world import DrainedState, PrinceState
from tests.sim.things.stage import brazier, cart, figure, flat, gated, staged


def by_a_cart(rules, *slots, more=(), **parts):
    """He stands at the left end of a cart at x = 1."""
    return staged(rules, *slots, carts=(cart(1), *more), **parts)


@pytest.mark.parametrize("way", [1, -1])
def test_holding_use_pushes_or_pulls_it_and_letting_go_leaves_it(rules, way):
    stage = by_a_cart(rules).tick(held=USE).wait(2, held=USE, move=way)
    assert (stage.prince.x, stage.world.carts[0].x) == approx((3.4 * way, 1 + 3.4 * way))
    stage.wait(1, move=-1)
    assert stage.world.carts[0].x == approx(1 + 3.4 * way)
    assert stage.changes("cart") == ["gripped", "released"]


@pytest.mark.parametrize("from_side_m", [0.25, 0.29, 0.31, 0.75])
def test_he_holds_it_at_one_distance_wherever_he_took_hold(rules, from_side_m):
    stage = by_a_cart(rules).stand(0.3 - from_side_m).wait(1, held=USE, move=1)
    assert stage.world.carts[0].x - stage.prince.x == approx(1.0)


@pytest.mark.parametrize("pressed", [0, ROLL])
def test_it_stops_him_when_he_runs_or_rolls_at_it(rules, pressed):
    stage = by_a_cart(rules).stand(-1).tick(move=1, pressed=pressed).wait(1, move=1)
    assert (stage.prince.x, stage.world.carts[0].x) == approx((0.05, 1))


@pytest.mark.parametrize(
    ("ahead", "rests_x"),
    [
        ({"walls": (Wall(4, 0, 4, 3),)}, 3.3),
        ({"more": (cart(4.7),)}, 3.3),
        ({"braziers": (brazier(4.5),)}, 3.3),
    ],
)
def test_a_wall_a_cart_or_a_brazier_stops_it(rules, ahead, rests_x):
    stage = by_a_cart(rules, **ahead).wait(3, held=USE, move=1)
    assert stage.world.carts[0].x == approx(rests_x)


def test_it_is_not_gripped_through_a_wall(rules):
    stage = by_a_cart(rules, walls=(Wall(0.28, 0, 0.28, 3),)).wait(1, held=USE, move=1)
    assert (stage.world.carts[0].x, stage.changes("cart")) == (1, [])


@pytest.mark.parametrize("behind_m", [0.0, 0.15])
def test_it_is_not_climbed_through_a_shut_portcullis(rules, behind_m):
    stage = staged(rules, carts=(cart(2.7 + behind_m),), **gated(-20, 2)).wait(1, move=1)
    assert stage.tick(move=1, pressed=JUMP).wait(2, move=1).prince.x < 2


def test_it_shades_a_sleeper_from_the_torch(rules):
    assert by_a_cart(rules, figure(3)).stand(-0.5).wait(1, held=TORCH).states() == []


def test_he_can_climb_it_and_walk_off_its_far_end(rules):
    stage = by_a_cart(rules).tick(move=1, pressed=JUMP)
    stage.until(lambda: stage.prince.grounded, move=1)
    assert (stage.prince.y, stage.prince.on_cart) == (1.9, 0)
    assert (stage.wait(1.5, move=1).prince.y, stage.prince.on_cart) == (0, None)


def test_letting_go_of_its_corner_leaves_him_on_the_floor(rules):
    stage = by_a_cart(rules).tick(pressed=JUMP).wait(1)
    assert stage.prince.act is PrinceState.HANG
    assert (stage.wait(1, climb=-1).prince.y, stage.prince.grounded) == (0, True)


def test_the_drained_squeeze_past_it(rules):
    stage = by_a_cart(rules, figure(4)).stand(-2).put(DrainedState.RUSH)
    stage.until(lambda: stage.told(Death), most_s=3)
    assert stage.figure.x < -1


def on_a_gallery(rules, **parts):
    floors = flat(-10, 3), flat(-10, 20, -4)
    return by_a_cart(rules, floors=floors, **parts)


def test_it_falls_off_an_edge_and_he_does_not(rules):
    stage = on_a_gallery(rules)
    stage.until(lambda: stage.world.carts[0].falling, held=USE, move=1)
    fallen = stage.wait(2, held=USE).world.carts[0]
    assert (fallen.floor, fallen.x, fallen.y, stage.prince.y) == (1, approx(3.7), -4, 0)


def test_he_never_backs_over_an_edge_with_it(rules):
    stage = on_a_gallery(rules).stand(2).wait(3, held=USE, move=1)
    assert (stage.prince.y, stage.prince.x) == (0, approx(3, abs=0.05))


def test_it_is_lost_down_a_pit(rules):
    stage = on_a_gallery(rules, pits=(Area("pit", 3, -5, 9, -1),))
    stage.until(lambda: stage.world.carts[0].falling, held=USE, move=1)
    assert stage.wait(2).changes("cart")[-1] == "lost"


@pytest.mark.parametrize("wall_x", [20, 4.6])
def test_one_that_lands_on_another_comes_to_rest_beside_it(rules, wall_x):
    stage = on_a_gallery(rules, more=(cart(3.5, 1),), walls=(Wall(wall_x, -4, wall_x, -1),))
    stage.until(lambda: stage.world.carts[0].falling, held=USE, move=1)
    first, second = stage.wait(2).world.carts
    assert (first.y, abs(first.x - second.x)) == (-4, approx(1.4))


def test_one_that_lands_on_a_brazier_comes_to_rest_beside_it(rules):
    stage = on_a_gallery(rules, braziers=(brazier(3.5, 1),))
    stage.until(lambda: stage.world.carts[0].falling, held=USE, move=1)
    assert stage.wait(2).world.carts[0].x == approx(4.7)


def test_one_with_no_room_to_land_is_lost(rules):
    walls = Wall(2.5, -4, 2.5, -1), Wall(4.6, -4, 4.6, -1)
    stage = on_a_gallery(rules, more=(cart(3.5, 1),), walls=walls)
    stage.until(lambda: stage.world.carts[0].falling, held=USE, move=1)
    assert [one.lost for one in stage.wait(2).world.carts] == [True, False]


def test_one_that_lands_on_him_leaves_him_on_top(rules):
    stage = on_a_gallery(rules)
    stage.until(lambda: stage.world.carts[0].falling, held=USE, move=1)
    assert stage.stand(3.7, floor=1).wait(2).prince.y == approx(-2.1)


def test_it_is_not_climbed_from_under_a_low_roof(rules):
    stage = by_a_cart(rules, walls=(Wall(-3, 2.5, 0.2, 2.5),)).tick(move=1, pressed=JUMP)
    assert (stage.wait(2, move=1).prince.x, stage.prince.y) == approx((0.05, 0))


@pytest.mark.parametrize("side", [1, -1])
@pytest.mark.parametrize("lit", [False, True])
@pytest.mark.parametrize("faces_cart", [False, True])
def test_between_it_and_a_brazier_the_button_uses_only_what_he_faces(rules, side, lit, faces_cart):
    stage = staged(rules, carts=(cart(side * 0.95),), braziers=(brazier(side * -0.25),))
    stage.world.braziers[0].lit = lit
    stage.wait(1.1).stand(0, side if faces_cart else -side)
    stage.tick(pressed=USE, held=USE).wait(1.1, held=USE)
    used = stage.changes("cart"), stage.changes("brazier")
    assert used == ((["gripped"], []) if faces_cart else ([], ["out" if lit else "lit"]))
