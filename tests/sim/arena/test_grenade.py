"""Real flights, and the blast at the end of them."""

import math

import pytest
from pytest import approx

from prince.content.levels.level import CrateSpot, Floor, Wall
from prince.sim.arena import blast, corpses, grenade
from prince.sim.events import Blast, Damage, Knockdown, Scored, Throw
from prince.sim.intent import GRENADE, JUMP, aim_steps
from prince.sim.physics.objects import Corpse
from prince.sim.world import DrainedState, PrinceState
from tests.scenario import ROAD, Scenario

FROZEN = {"drained.rush_mps": 0.0}
LONG_ROAD = (Floor("road", (-200.0, 200.0), (0.0, 0.0)),)


def lobbed_at(target, speed_mps):
    """Throw at something 8 m ahead and 0.3 to 1 m up, and play until long after."""
    parts = {
        "crate": {"crates": (CrateSpot("crate", 0, 8.0),)},
        "thin wall": {"walls": (Wall(8, 0, 8, 3, "wood"),)},
        "glass": {"walls": (Wall(8, 0, 8, 3, "glass"),)},
    }.get(target, {})
    tune = {**FROZEN, "grenade.forward_mps": speed_mps}
    stage = Scenario.empty_arena(tune=tune, floors=LONG_ROAD, **parts)
    if target == "enemy":
        stage.hunter(8)
    aim = {12: -7, 80: -10}[speed_mps]
    return stage.tick(pressed=GRENADE, aim=aim_steps(aim)).wait(20)


@pytest.mark.parametrize("speed_mps", [12, 80])
@pytest.mark.parametrize(
    ("target", "gap_m"), [("crate", 0.42), ("thin wall", 0.12), ("glass", 0.12), ("enemy", 0.37)]
)
def test_a_pot_bursts_once_where_it_first_touches(target, gap_m, speed_mps):
    stage = lobbed_at(target, speed_mps)
    (burst,) = stage.told(Blast)
    off_axis_m = burst.y - 0.301 if target == "crate" else 0
    assert math.hypot(8 - burst.x, off_axis_m) == approx(gap_m, abs=0.002)
    assert (burst.x < 8, stage.world.pots) == (True, [])


@pytest.mark.parametrize("speed_mps", [12, 80])
def test_a_pot_bursts_once_on_the_floor(speed_mps):
    stage = lobbed_at("floor", speed_mps)
    (throw,), (burst,) = stage.told(Throw), stage.told(Blast)
    flight_s = (throw.vy + math.sqrt(throw.vy**2 + 2 * 9.81 * (1.5 - 0.12))) / 9.81
    assert (burst.x, burst.y) == approx((throw.vx * flight_s, 0.12), abs=0.005)


def test_the_unaimed_throw_is_twelve_forward_and_three_up_plus_his_own_velocity():
    assert Scenario.empty_arena().stand(0, -1).tick(pressed=GRENADE).told(Throw) == [
        Throw(0, 1.5, approx(-12), approx(3))
    ]
    stage = Scenario.empty_arena().wait(1, move=1).tick(move=1, pressed=JUMP | GRENADE)
    (throw,) = stage.told(Throw)
    assert (throw.vx, throw.vy) == approx((15.4, 3 + math.sqrt(2 * 9.81)))


def test_it_never_bursts_on_its_thrower():
    stage = Scenario.empty_arena().tick(pressed=GRENADE, aim=aim_steps(90)).wait(5)
    (burst,) = stage.told(Blast)
    assert (burst.x, burst.y) == approx((0, 0.12), abs=1e-6)


def test_it_passes_the_back_lane_which_the_blast_only_calls():
    stage = Scenario.empty_arena(tune={"arena.gather_mps": 0})
    figure = stage.hunter(9, state=DrainedState.WANDER)
    stage.until(lambda: stage.told(Blast), pressed=GRENADE)
    assert stage.told(Blast)[0].y == approx(0.12)
    assert (figure.state, figure.health) == (DrainedState.STEP_DOWN, 90)
    assert [scored.why for scored in stage.told(Scored)] == ["called"]


def test_mashing_cannot_beat_the_cooldown():
    stage, ticks = Scenario.empty_arena(), []
    for _ in range(2000):
        if len(stage.tick(pressed=GRENADE).told(Throw)) > len(ticks):
            ticks.append(stage.run.tick)
    assert ticks == [1, 901, 1801]


def test_the_dead_throw_nothing_and_the_story_has_no_pots():
    dead = Scenario.empty_arena()
    blast.burst(dead.ctx, 0, 0.9)
    assert not dead.wait(1, pressed=GRENADE).told(Throw)
    assert not Scenario().wait(1, pressed=GRENADE).told(Throw)


def test_there_is_no_fuse():
    stage = Scenario.empty_arena(tune={"grenade.forward_mps": 60})
    assert stage.until(lambda: stage.told(Blast), pressed=GRENADE, aim=aim_steps(90)) > 12 * 60


def test_one_that_touches_nothing_is_removed_quietly_after_fifteen_seconds():
    stage = Scenario.empty_arena(floors=(Floor("pillar", (-1.0, 1.0), (0.0, 0.0)),))
    assert stage.tick(pressed=GRENADE).until(lambda: not stage.world.pots) == 899
    assert not stage.told(Blast)


def test_the_aim_arc_ends_where_the_pot_will_burst():
    stage = Scenario.empty_arena(walls=(Wall(9, 0, 9, 9),)).wait(0.5, move=1)
    path, bursts = grenade.forecast(stage.ctx, 45.0)
    (burst,) = stage.tick(pressed=GRENADE, aim=aim_steps(45)).wait(3).told(Blast)
    assert (bursts, path[-1]) == (True, (burst.x, burst.y))


def damage_from_blast_at(stage, x, y=0.875):
    ctx = stage.ctx
    blast.burst(ctx, x, y)
    return {event.id: event for event in ctx.events if isinstance(event, Damage)}


def test_damage_falls_in_a_line_from_the_centre_to_five_metres():
    stage = Scenario.empty_arena()
    for gap_m in (0, 1.25, -2.5, 4.5, 5):
        stage.hunter(20 + gap_m, health=1000.0)
    hurt = damage_from_blast_at(stage, 20)
    assert [(d.amount, d.distance) for d in hurt.values()] == [
        approx(pair) for pair in ((320, 0), (240, 1.25), (160, 2.5), (32, 4.5))
    ]


def test_the_thrower_is_hurt_too():
    stage = Scenario.empty_arena()
    assert damage_from_blast_at(stage, 4)["prince"].amount == approx(64)
    assert (stage.prince.health, stage.prince.act) == (approx(36), PrinceState.KNOCKED)
    damage_from_blast_at(stage, 3)
    assert stage.wait(2).run.outcome == "dead"
    assert not stage.told(Knockdown)


@pytest.mark.parametrize(("material", "hurt"), [("wood", False), ("stone", False), ("glass", True)])
def test_a_wall_it_bursts_on_shields_the_far_side_and_glass_does_not(material, hurt):
    stage = Scenario.empty_arena(tune=FROZEN, walls=(Wall(8, 0, 8, 3, material),))
    behind = stage.hunter(8.5, health=1000.0)
    stage.tick(pressed=GRENADE).wait(16).tick(pressed=GRENADE).wait(2)
    assert [burst.x for burst in stage.told(Blast)] == approx([7.88, 7.88])
    assert (behind.health < 1000) is hurt


def test_a_floor_shields_whoever_is_under_it():
    stage = Scenario.empty_arena(floors=(ROAD, Floor("ledge", (-3.0, 3.0), (2.6, 2.6))))
    assert damage_from_blast_at(stage, 0, 2.72) == {}


def test_a_blast_throws_crates_and_the_dead_who_then_stay_where_they_land():
    stage = Scenario.empty_arena(crates=(CrateSpot("crate", 0, 19.0),))
    stage.hunter(21)
    damage_from_blast_at(stage, 20, 0.12)
    crate, corpse = stage.world.bodies
    assert isinstance(corpse, Corpse)
    assert (stage.world.figures, crate.vx < -3, corpse.vx > 3, corpse.vy > 3) == ([], *[True] * 3)
    stage.wait(8)
    ((x, y, look),) = corpses.settled(stage.world.corpses)
    assert (x, y, look.facing) == (approx(corpse.x, abs=0.01), 0, -1)
    assert (stage.world.bodies, crate.asleep, crate.x < 15, x > 25) == ([crate], *[True] * 3)
