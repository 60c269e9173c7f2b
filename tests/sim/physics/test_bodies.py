"""Circles against the level and against each other."""

import pytest
from pytest import approx

from prince.content.levels.level import Wall
from prince.sim.dice import Dice
from prince.sim.physics import bodies
from prince.sim.physics.materials import contact
from prince.sim.physics.objects import Crate
from prince.sim.physics.solids import Solids

GROUND = (Wall(-50, 0, 50, 0),)
YARD = Solids((Wall(-5, 0, -5, 30), Wall(5, 0, 5, 30), Wall(-5, 30, 5, 30)), GROUND)
FIELD = Solids((), GROUND)


def crate(x, y, vx=0.0, vy=0.0):
    return Crate(id=0, x=x, y=y, vx=vx, vy=vy, radius_m=0.3, mass_kg=9.0, material="wood")


def run(things, solids, ticks, prince_x=0.0):
    for _ in range(ticks):
        bodies.step(things, solids, prince_x)
    return things


def test_a_body_falls_on_the_exact_parabola():
    (body,) = run([crate(0, 20, vx=2)], FIELD, 60)
    assert (body.x, body.y) == approx((2, 20 - 9.81 / 2))


def test_wood_bounces_with_its_share_and_keeps_its_share_of_ground_speed():
    (body,) = run([crate(0, 0.31, vx=5, vy=-4)], FIELD, 1)
    assert (body.vx, body.vy) == approx((5 * 0.72, (4 + 9.81 / 60) * 0.32))


def test_sliding_wood_slows_by_three_and_a_half_metres_a_second_each_second():
    (body,) = run([crate(0, 0.3001, vx=5)], FIELD, 60)
    assert (body.vx, body.y) == approx((1.5, 0.3), abs=0.01)


def test_a_body_at_rest_sleeps_and_a_hard_knock_wakes_it():
    (sleeper,) = run([crate(0, 2)], FIELD, 180)
    assert (sleeper.asleep, sleeper.y) == (True, approx(0.3, abs=0.001))
    run([sleeper, crate(-1, 0.31, vx=6)], FIELD, 30)
    assert sleeper.x > 0.3


def test_distant_bodies_wait():
    assert run([crate(0, 5)], FIELD, 30, prince_x=70)[0].y == 5


def test_two_bodies_trade_momentum_and_lose_none():
    light, heavy = crate(-0.5, 50, vx=6), crate(0.5, 50)
    heavy.mass_kg = 27.0
    run([light, heavy], FIELD, 20)
    assert light.vx * 9 + heavy.vx * 27 == approx(54)
    assert heavy.vx - light.vx == approx(6 * 0.32)


def test_a_body_glances_off_the_end_of_a_segment():
    (body,) = run([crate(0.2, 3)], Solids((Wall(0, 0, 0, 2),), GROUND), 60)
    assert body.x > 0.5


def test_no_body_of_a_fast_crowd_leaves_a_box_of_thin_walls_and_all_come_to_rest():
    dice = Dice(3)
    crowd = [
        crate(dice.between(-4, 4), dice.between(1, 9), dice.between(-80, 80), dice.between(-80, 80))
        for _ in range(40)
    ]
    for _ in range(1500):
        run(crowd, YARD, 1)
        assert all(abs(body.x) <= 4.701 and 0.299 <= body.y <= 29.701 for body in crowd)
    assert all(body.asleep for body in crowd)


@pytest.mark.parametrize(
    ("one", "other", "row"),
    [
        ("metal", "metal", (0.3, 0.1)),
        ("leather", "metal", (0.75, 0.05)),
        ("hand", "metal", (0.8, 0)),
        ("ground", "metal", (0.5, 0.05)),
        ("clay", "wood", (0.65, 0)),
    ],
)
def test_the_table_of_materials_reads_either_way_round(one, other, row):
    assert contact(one, other)[:2] == contact(other, one)[:2] == row
