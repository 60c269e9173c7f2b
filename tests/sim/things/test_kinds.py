"""The porter, guard, mourner and lamplighter, and the blind Warden."""

import pytest
from pytest import approx

from prince.content.levels.level import Barrier
from prince.sim import lights
from prince.sim.events import Death, Hit, Parry, SpearMove
from prince.sim.intent import JUMP, ROLL, SWORD, TORCH
from prince.sim.world import AttackPhase, DrainedState
from tests.sim.things.stage import brazier, figure, staged


def metres_in_a_second(rules, kind):
    return 8 - staged(rules, figure(8, kind)).put(DrainedState.RUSH).wait(1).figure.x


def test_a_porter_is_slow_and_a_mourner_is_faster_than_he_runs(rules):
    porter, plain, mourner = (metres_in_a_second(rules, k) for k in ("porter", "still", "mourner"))
    assert 0 < porter < plain < rules.tuning.prince.run_mps < mourner


def test_a_porter_never_staggers_and_falls_to_the_third_blow(rules):
    stage = staged(rules, figure(1.3, "porter"), tune={"drained.rush_mps": 0.0})
    stage.put(DrainedState.RUSH).tick().events.clear()
    for _ in range(3):
        stage.put(DrainedState.WANDER, x=stage.prince.x + 1.3).swing()
    assert (len(stage.told(Hit)), stage.states()) == (3, [DrainedState.DOWNED])


@pytest.mark.parametrize("pressed", [0, JUMP, ROLL])
def test_a_sleeping_guard_blocks_the_road(rules, pressed):
    stage = staged(rules, figure(3, "guard")).wait(4, move=1, pressed=pressed)
    assert (stage.prince.x < 3, stage.states()) == (True, [])


def test_a_woken_guard_walks_up_and_his_thrust_kills(rules):
    stage = staged(rules, figure(4, "guard")).stare()
    stage.until(lambda: stage.told(Death), most_s=5)
    assert [move.to for move in stage.told(SpearMove)] == [AttackPhase.WINDUP, AttackPhase.THRUST]
    assert stage.figure.x == approx(1.5, abs=0.1)


def test_a_roll_takes_him_behind_a_guard_who_is_winding_up(rules):
    stage = staged(rules, figure(4, "guard")).stare()
    stage.until(lambda: stage.figure.spear is AttackPhase.WINDUP)
    stage.tick(move=1, pressed=ROLL).wait(3, move=1)
    assert (stage.prince.x > stage.figure.x, stage.told(Death)) == (True, [])


def test_a_blow_wakes_a_guard(rules):
    assert staged(rules, figure(1.2, "guard")).swing().states() == [DrainedState.RUSH]


def held_mourner(rules, x=3, **parts):
    return staged(rules, figure(x, "mourner"), **parts).stare().wait(1, held=TORCH)


def test_the_cone_holds_a_mourner_and_in_the_dark_it_kills(rules):
    stage = held_mourner(rules).wait(2, held=TORCH)
    assert (stage.figure.state, stage.figure.x) == (DrainedState.RUSH, 3)
    assert stage.wait(1.2).told(Death)


def test_held_it_is_harmless_right_up_to_his_feet_and_the_sword_passes_through(rules):
    stage = held_mourner(rules)
    stage.until(lambda: stage.prince.x > 2.8, held=TORCH, move=1)
    stage.tick(held=TORCH, pressed=SWORD).wait(1, held=TORCH)
    assert (stage.figure.x, stage.told((Hit, Death))) == (3, [])


def test_he_keeps_facing_it_as_he_backs_away_and_it_follows_at_the_rim(rules):
    stage = held_mourner(rules).wait(8, held=TORCH, move=-1)
    assert (stage.prince.facing, stage.prince.x < -10, stage.told(Death)) == (1, True, [])
    assert 3 < stage.figure.x - stage.prince.x < 5.5


def test_it_stops_for_good_at_the_rim_of_a_fires_light(rules):
    stage = staged(rules, figure(8, "mourner"), braziers=(brazier(1),)).light()
    assert stage.put(DrainedState.RUSH).wait(3).figure.x == approx(4, abs=0.1)
    assert (stage.wait(3, move=1).figure.x, stage.told(Death)) == (approx(4, abs=0.1), [])


def procession(rules):
    """He wakes the lamplighter and runs left, so that it passes a sleeper at -2."""
    stage = staged(rules, figure(3, "lamplighter"), figure(-2), figure(6), in_view_m=50.0)
    return stage.stare().stand(-30)


def test_a_lamplighters_lantern_is_kindled_by_its_waking_and_never_claims_it(rules):
    stage = procession(rules).wait(3)
    (lantern,) = lights.lights(stage.world, stage.driver.rules)
    assert (lantern.reach_m, lantern.x, stage.figure.x < 0) == (2, stage.figure.x, True)


def test_those_it_passes_wake_and_follow_behind_it(rules):
    bearer, passed, beyond = procession(rules).wait(12).world.figures
    assert (1 < passed.x - bearer.x < 3, bearer.x < -15) == (True, True)
    assert beyond.state is DrainedState.WANDER


def test_felled_its_lantern_burns_on_and_they_gather_round(rules):
    stage = procession(rules).wait(8).put(DrainedState.DOWNED).wait(5)
    assert stage.world.figures[1].x == approx(stage.figure.x, abs=1)


def blind(rules, *slots, **parts):
    return staged(rules, figure(10, "warden"), *slots, **parts)


def test_the_warden_never_stirs_for_one_who_shows_no_light(rules):
    stage = blind(rules).put(DrainedState.RUSH).stand(8).wait(3)
    assert (stage.figure.x, stage.told((SpearMove, Death))) == (10, [])


def test_he_charges_where_the_torch_was_and_not_where_the_prince_goes(rules):
    stage = blind(rules).stand(7).stare().tick(2, held=TORCH).stand(14).wait(5)
    assert (stage.figure.x, stage.told(Death)) == (approx(5, abs=0.15), [])


def test_his_charge_kills(rules):
    assert blind(rules).stand(7).stare().tick(2, held=TORCH).wait(2).told(Death)


def test_he_smashes_fire_after_fire_and_then_the_door(rules):
    parts = {"braziers": (brazier(12), brazier(17)), "barred_doors": (Barrier("door", 0, 19.0),)}
    stage = blind(rules, **parts).light(0).wait(5)
    assert (stage.changes("brazier"), stage.changes("barred_door")) == (["lit", "smashed"], [])
    assert stage.light(0).wait(0.2).changes("brazier") == ["lit", "smashed"]
    assert stage.light(1).wait(3).changes("barred_door") == ["broken"]


def test_of_two_lights_he_strikes_at_the_last(rules):
    stage = blind(rules, braziers=(brazier(12),)).light().wait(0.3).stand(7)
    assert stage.wait(0.6, held=TORCH).stand(-9).wait(2).figure.x < 6


def test_the_sword_only_draws_his_charge(rules):
    stage = blind(rules).stand(8.8).swing().wait(2)
    assert (len(stage.told(Parry)), stage.told(Hit), len(stage.told(Death))) == (1, [], 1)


def test_his_charge_fells_a_hunter_and_passes_a_sleeper(rules):
    stage = blind(rules, figure(12.5), figure(14.5), braziers=(brazier(11),))
    _, hunter, sleeper = stage.put(DrainedState.RUSH, figure=stage.world.figures[1]).world.figures
    assert stage.light().wait(4).figure.x > sleeper.x
    assert (hunter.state, sleeper.state) == (DrainedState.DOWNED, DrainedState.WANDER)
