"""The vigil's rules: standing waves, oil, the multiplier, braziers, guards and the blind Warden."""

from itertools import pairwise

import pytest
from msgspec import structs

from prince.sim.arena import blast, corpses, standing
from prince.sim.events import Damage, OilChange, Scored, Spawn, SpearMove, StateChange, Wave
from prince.sim.intent import SWORD, TORCH, USE
from prince.sim.rules import Assists
from prince.sim.world import Attack, DrainedState, PrinceState, Role
from tests.cloister import Cloister

WANDER = DrainedState.WANDER


def groups_of(figures):
    placed = sorted(figures, key=lambda figure: (figure.floor, figure.x))
    groups = [[placed[0]]]
    for left, right in pairwise(placed):
        if left.floor != right.floor or right.x - left.x > 1.5:
            groups.append([])
        groups[-1].append(right)
    return groups


def felled(stage):
    return [(one.points, one.times) for one in stage.told(Scored) if one.why == "felled"]


def burst(stage, x, y=0.9):
    ctx = stage.ctx
    blast.burst(ctx, x, y)
    stage.events += ctx.events
    return stage


@pytest.mark.parametrize(("wave", "sizes"), [(2, {2, 3}), (3, {2, 3}), (4, {3, 4}), (8, {4, 5})])
def test_a_wave_stands_in_groups_on_every_floor_clear_of_him(rules, wave, sizes):
    for seed in range(3):
        stage = Cloister.dealt(rules, wave, seed)
        figures, groups = stage.world.figures, groups_of(stage.world.figures)
        assert stage.told(Wave) == [Wave(wave, 4 + 2 * wave, False)]
        assert len(stage.told(Spawn)) == len(figures) == 4 + 2 * wave
        assert {len(group) for group in groups} <= sizes
        assert len({figure.floor for figure in figures}) >= (3 if len(groups) > 3 else 2)
        assert all(abs(one.x - 20) > 2.7 for one in figures if one.floor == 0)


def test_the_seed_deals_the_wave_and_there_is_no_cap(rules):
    def places(seed, wave=5):
        return [(one.floor, one.x) for one in Cloister.dealt(rules, wave, seed).world.figures]

    assert places(1) == places(1) != places(2)
    assert len(places(0, wave=49)) == 102


def test_the_frail_then_porters_then_guards_join(rules):
    def who(wave):
        return {one.kind or one.breed for one in Cloister.dealt(rules, wave).world.figures}

    assert who(2) == {"plain"}
    assert (who(3) - who(2), who(4) - who(3), who(5) - who(4)) == ({"frail"}, {"porter"}, {"guard"})


def test_nobody_moves_and_no_oil_burns_until_he_looks(rules):
    stage = Cloister.dealt(rules, 6)
    places = [figure.x for figure in stage.world.figures]
    stage.wait(8)
    assert [figure.x for figure in stage.world.figures] == places
    assert (stage.told(StateChange), stage.arena.oil_s) == ([], 30)


def test_the_first_wave_teaches_one_thing_with_each_group(rules):
    stage, lessons = Cloister.dealt(rules, 1), []
    assert [len(group) for group in groups_of(stage.world.figures)] == [1, 2, 3]
    for group in groups_of(stage.world.figures):
        lessons.append(standing.lesson(stage.ctx))
        for figure in group:
            stage.world.figures.remove(figure)
    assert ("{torch}" in lessons[0], "double" in lessons[1], "{use}" in lessons[2]) == (True,) * 3
    assert standing.lesson(stage.ctx) == ""


@pytest.mark.parametrize(("woken", "taught"), [(1, ""), (2, "Wake both"), (3, ""), (6, "throw")])
def test_the_lesson_keeps_up_with_a_prince_who_draws_groups_to_a_fire_unfelled(
    rules, woken, taught
):
    stage = Cloister.dealt(rules, 1)
    for figure in stage.world.figures[:woken]:
        figure.state, figure.fire = DrainedState.RUSH, "brazier"
    lesson = standing.lesson(stage.ctx)
    assert (taught in lesson, bool(lesson)) == (True, bool(taught))
    assert standing.teaches_later(stage.ctx, "{grenade}") == (woken < 6)


def test_holding_the_torch_at_the_start_wakes_only_the_first(rules):
    stage = Cloister.dealt(rules, 1).wait(1, held=TORCH)
    assert [change.id for change in stage.told(StateChange)] == [0]
    assert stage.arena.score == 0


def test_oil_burns_with_the_torch_lowered_and_he_stops_when_it_is_gone(rules):
    stage = Cloister.bare(rules)
    stage.rushing(19, health=30)
    stage.swing(move=-1)
    assert stage.arena.oil_s == pytest.approx(30, abs=0.2)
    assert stage.until(lambda: stage.prince.act is PrinceState.DEAD) == pytest.approx(1800, abs=12)
    assert [one.why for one in stage.told(OilChange)] == ["lit", "felled", "out"]
    assert (stage.wait(2).run.outcome, stage.prince.health) == ("dead", 100)


def test_the_assist_that_forbids_death_lets_him_go_on_dry(rules):
    stage = Cloister.bare(structs.replace(rules, assists=Assists(no_death=True)))
    stage.rushing(39)
    stage.arena.oil_s = 0.5
    assert (stage.wait(1).arena.oil_s, stage.prince.act) == (0, PrinceState.FREE)


@pytest.mark.parametrize(("wave", "seconds"), [(1, 4.0), (11, 2.9), (99, 0.0)])
def test_a_felling_gives_less_oil_in_each_wave(rules, wave, seconds):
    stage = Cloister.bare(rules)
    stage.arena.wave, stage.arena.oil_s = wave, 10.0
    stage.rushing(30)
    assert burst(stage, 30).arena.oil_s == pytest.approx(10 + seconds)


def test_a_cleared_wave_heals_25_readies_the_pot_and_puts_out_every_fire(rules):
    stage = Cloister.bare(rules, 3).stand(27).tick(pressed=USE)
    stage.rushing(39)
    stage.prince.health, stage.prince.grenade_ticks = 40.0, 500
    oil_s = stage.tick().clear_wave().arena.oil_s
    assert (stage.prince.health, stage.prince.grenade_ticks) == (65, 0)
    assert not any(brazier.lit for brazier in stage.world.braziers)
    assert stage.until(lambda: not stage.arena.resting) == 180
    assert stage.wait(1).arena.oil_s == oil_s


@pytest.mark.parametrize(("others", "times"), [(0, 1), (2, 3), (7, 5)])
def test_a_felling_is_multiplied_by_those_hunting_him(rules, others, times):
    stage = Cloister.bare(rules)
    stage.rushing(21.4, health=30)
    for index in range(others):
        stage.rushing(15 - index / 2)
    assert felled(stage.swing()) == [(100 * times, times)]


def test_one_cut_pays_the_same_for_all_that_it_fells(rules):
    stage = Cloister.bare(rules)
    for x in (21.2, 21.3, 21.4):
        stage.rushing(x, health=30)
    assert felled(stage.swing()) == [(300, 3)] * 3


def test_a_brazier_costs_oil_gathers_a_group_and_makes_it_worth_more(rules):
    stage = Cloister.bare(rules)
    fire_x = stage.brazier("east").x
    group = [stage.add(fire_x + offset_m) for offset_m in (1.5, 2.5, 3.5)]
    stage.stand(fire_x - 0.5).tick(pressed=USE)
    assert stage.arena.oil_s == 28
    stage.wait(3.5, move=-1)
    assert all(abs(figure.x - fire_x) < 1 for figure in group)
    assert stage.arena.multiplier == 1
    assert felled(burst(stage, fire_x)) == [(600, 3)] * 3
    stage.until(lambda: not any(brazier.lit for brazier in stage.world.braziers))
    assert stage.world.ticks == pytest.approx(90 + 8 * 60, abs=2)


def test_he_cannot_spend_his_last_oil_on_a_brazier(rules):
    stage = Cloister.bare(rules).stand(27)
    stage.arena.oil_s = 2.0
    assert not any(brazier.lit for brazier in stage.tick(pressed=USE).world.braziers)


def test_a_blast_wakes_all_that_it_lights_and_hurts_none_of_them(rules):
    stage = Cloister.bare(rules)
    near, far = stage.add(34), stage.add(35.5)
    above = stage.add(31, floor=stage.floor("east gallery"))
    burst(stage, 30)
    assert (near.state, far.state, above.state) == (DrainedState.STEP_DOWN, WANDER, WANDER)
    assert (near.health, stage.arena.score) == (90, 0)


def test_a_guard_bars_the_road_asleep_wounds_awake_and_lies_as_a_guard(rules):
    stage = Cloister.bare(rules)
    guard = stage.add(22, kind="guard")
    assert stage.wait(1, move=1).prince.x == pytest.approx(21.25)
    stage.swing().until(lambda: stage.prince.health < 100)
    assert (stage.prince.health, guard.health) == (65, 60)
    guard.health = 30.0
    stage.swing().wait(2)
    assert felled(stage) == [(200, 1)]
    assert [look.sort for *_, look in corpses.settled(stage.world.corpses)] == ["guard"]


def test_a_hunter_is_slowed_by_one_who_staggers_into_it(rules):
    stage = Cloister.bare(rules)
    stage.rushing(21.4)
    behind = stage.rushing(22.3)
    x = stage.swing().world.figures[-1].x
    assert x - stage.tick(6).world.figures[-1].x == pytest.approx(0.6 * 2.6 * 0.1)
    assert behind.health == 90


def with_warden(rules, x=23.0):
    stage = Cloister.dealt(rules, 10)
    (boss,) = stage.world.figures
    boss.x = x
    return stage, boss


def test_the_tenth_wave_is_the_warden_who_stands_until_light_or_a_blow_finds_him(rules):
    stage, boss = with_warden(rules)
    assert (boss.role, boss.health, stage.told(Wave)) == (Role.BOSS, 900, [Wave(10, 1, True)])
    assert stage.wait(2).told(SpearMove) == []
    stage.wait(0.8, held=TORCH).until(lambda: stage.prince.health < 100)
    assert (boss.attack, stage.prince.health) == (Attack.CHARGE, 65)
    moves = len(stage.wait(3).told(SpearMove))
    assert len(stage.wait(3).told(SpearMove)) == moves


def test_a_blow_on_the_warden_gives_oil_and_draws_his_sweep(rules):
    stage, boss = with_warden(rules, 21.0)
    stage.arena.oil_s = 10.0
    stage.tick(pressed=SWORD).until(lambda: stage.told(SpearMove))
    assert stage.told(Damage) == [Damage(boss.id, "sword", 30)]
    assert [one.seconds for one in stage.told(OilChange) if one.why == "warden"] == [1.5]
    assert boss.attack is Attack.SWEEP


def test_the_warden_charges_a_brazier_and_puts_it_out(rules):
    stage, boss = with_warden(rules, 30.0)
    stage.stand(26.5).tick(pressed=USE).wait(3, move=-1)
    assert boss.x < 27
    assert not any(brazier.lit or brazier.smashed for brazier in stage.world.braziers)
    assert stage.prince.health == 100
