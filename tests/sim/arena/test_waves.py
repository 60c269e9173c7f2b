"""Waves, health, score, the three breeds and the Warden."""

from itertools import pairwise

import pytest
from pytest import approx

from prince.sim.arena import blast, corpses, health, waves
from prince.sim.events import Damage, Knockdown, Scored, Spawn, Wave
from prince.sim.intent import JUMP, ROLL, TORCH
from prince.sim.world import Attack, AttackPhase, Breed, DrainedState, Role
from prince.tuning import ArenaTuning
from tests.scenario import Scenario

FROZEN = {"drained.rush_mps": 0.0, "breed.frail_mps": 0.0, "breed.heavy_mps": 0.0}
HARMLESS = {"arena.touch_damage": 0.0, "warden.damage": 0.0}


def arena(wave=1, **tune):
    return Scenario(waves=True, in_view_m=100.0, wave=wave, tune=tune)


def all_arrive(stage):
    stage.until(lambda: stage.told(Wave) and stage.world.arena.to_come == 0, most_s=200)
    return stage


def fell_everyone(stage):
    for figure in list(stage.world.figures):
        health.wound(stage.ctx, figure, 1e6, "blast", 1)


def test_wave_sizes():
    sizes = [waves.size(wave, ArenaTuning()) for wave in (*range(1, 12), 20, 49, 501)]
    assert sizes == [6, 8, 10, 12, 14, 16, 18, 20, 22, 1, 26, 1, 102, 1006]


@pytest.mark.parametrize(("wave", "size"), [(1, 6), (9, 22), (10, 1), (11, 26), (49, 102)])
def test_a_wave_brings_its_number_and_every_tenth_is_one_boss(wave, size):
    stage = all_arrive(arena(wave, **HARMLESS, **FROZEN)).wait(3)
    assert stage.told(Wave) == [Wave(wave, size, wave == 10)]
    assert [s.kind for s in stage.told(Spawn)] == [Role.BOSS if wave == 10 else Role.WAVE] * size


def test_they_arrive_on_both_sides_and_closer_together_in_later_waves():
    def gap_ticks(stage):
        stage.until(lambda: stage.told(Spawn))
        return stage.until(lambda: len(stage.told(Spawn)) == 2)

    assert gap_ticks(arena(1)) == 90 > gap_ticks(arena(9)) > gap_ticks(arena(29))
    assert {spawn.x > 0 for spawn in all_arrive(arena(**FROZEN)).told(Spawn)} == {True, False}


def test_many_deaths_on_one_tick_start_one_next_wave_three_seconds_later():
    stage = all_arrive(arena(**FROZEN))
    stage.prince.health = 30.0
    fell_everyone(stage)
    assert stage.until(lambda: len(stage.told(Wave)) == 2) == 181
    assert [wave.number for wave in stage.wait(10).told(Wave)] == [1, 2]
    assert stage.prince.health == 80


def test_the_next_wave_waits_for_the_last_to_arrive():
    stage = arena(**FROZEN)
    stage.until(lambda: stage.told(Spawn))
    fell_everyone(stage)
    assert (len(stage.wait(5).told(Wave)), waves.left(stage.world)) == (1, 5)


def test_corpses_stay_as_records_and_nobody_rises():
    stage = all_arrive(arena(**FROZEN))
    places = [figure.x for figure in stage.world.figures]
    fell_everyone(stage)
    assert stage.wait(2).world.figures == []
    stage.wait(20)
    assert [x for x, _, _ in corpses.settled(stage.world.corpses)] == approx(places, abs=0.01)
    assert DrainedState.RISING not in stage.states()


def test_a_band_steps_down_together_unasked_for_no_points():
    stage = arena(**FROZEN)
    stage.until(lambda: stage.states())
    assert (stage.figure.ticks, stage.told(Scored)) == (0, [])
    assert stage.states() == [DrainedState.STEP_DOWN] * 4


def test_the_sooner_a_figure_is_called_the_more_it_is_worth():
    def points(wait_s):
        stage = Scenario.empty_arena()
        stage.hunter(4, state=DrainedState.WANDER)
        return stage.wait(wait_s).wait(1, held=TORCH).world.arena.score

    assert 150 > points(0) > points(3) > 0


def test_a_touch_costs_a_quarter_and_then_gives_a_second_of_grace():
    stage = Scenario.empty_arena()
    for _ in range(3):
        stage.hunter(0.3)
    assert stage.tick().prince.health == 75
    assert stage.until(lambda: stage.prince.health == 50) == 60
    assert stage.wait(6).run.outcome == "dead"
    assert [damage.amount for damage in stage.told(Damage)] == [25] * 4


@pytest.mark.parametrize(
    ("breed", "full", "blows", "staggers", "points"),
    [(Breed.PLAIN, 90, 3, 3, 100), (Breed.FRAIL, 30, 1, 1, 120), (Breed.HEAVY, 240, 8, 0, 250)],
)
def test_the_sword_takes_thirty_and_the_heavy_kind_never_staggers(
    breed, full, blows, staggers, points
):
    stage = Scenario.empty_arena(tune={**FROZEN, "drained.stagger_m": 0})
    stage.hunter(1, breed, health=float(full))
    for _ in range(blows):
        assert stage.figure.state is DrainedState.RUSH
        stage.swing().wait(0.5)
    assert (stage.figure.state, stage.states().count(DrainedState.STAGGER)) == (
        DrainedState.DOWNED,
        staggers,
    )
    assert stage.world.arena.score == points


def test_later_waves_mix_in_a_kind_that_outruns_him_and_a_slow_one():
    def breeds(wave):
        return {f.breed for f in all_arrive(arena(wave, **FROZEN)).world.figures}

    assert (breeds(1), breeds(7)) == ({Breed.PLAIN}, set(Breed))
    stage = Scenario.empty_arena()
    frail, heavy = stage.hunter(20, Breed.FRAIL), stage.hunter(-20, Breed.HEAVY)
    stage.wait(1)
    assert 20 - frail.x > 3.4 > 2.6 > heavy.x + 20


def test_a_crowd_spreads_out():
    stage = Scenario.empty_arena()
    for _ in range(4):
        stage.hunter(30)
    xs = sorted(figure.x for figure in stage.wait(6).world.figures)
    assert all(b - a > 0.4 for a, b in pairwise(xs))


def test_one_blast_that_fells_several_pays_a_chain():
    stage = Scenario.empty_arena()
    for x in (19, 20, 21):
        stage.hunter(x)
    blast.burst(stage.ctx, 20, 0.5)
    assert stage.world.arena.score == 3 * 100 + 2 * 50


def warden_attacking(attack, gap_m=2.0):
    stage = all_arrive(arena(10))
    boss = stage.figure
    boss.x, boss.facing, boss.attack = gap_m, -1, attack
    boss.spear, boss.spear_ticks = AttackPhase.WINDUP, 0
    return stage


def test_the_warden_appears_after_a_flare_and_is_tougher_each_time():
    stage = arena(10)
    stage.until(lambda: stage.told(Wave))
    flare_x = stage.world.arena.flare_x
    assert stage.until(lambda: stage.told(Spawn)) == 120
    assert (stage.figure.x, stage.figure.health) == (flare_x, 900)
    assert all_arrive(arena(20)).figure.health == 1350


def test_the_warden_uses_all_three_attacks():
    stage, seen = all_arrive(arena(10, **HARMLESS)), set()
    for _ in range(3600):
        if stage.tick().figure.spear is AttackPhase.THRUST:
            seen.add(stage.figure.attack)
    assert seen == set(Attack)


@pytest.mark.parametrize(
    ("attack", "answer", "after_s"),
    [(Attack.THRUST, ROLL, 0.7), (Attack.SWEEP, JUMP, 0.5), (Attack.CHARGE, ROLL, 0.8)],
)
def test_each_attack_has_a_tell_lands_once_and_has_an_answer(attack, answer, after_s):
    standing = warden_attacking(attack)
    assert standing.wait(0.75).prince.health == 100
    assert (standing.wait(1.2).prince.health, len(standing.told(Knockdown))) == (65, 1)
    assert (
        warden_attacking(attack).wait(after_s).tick(pressed=answer).wait(1.2).prince.health == 100
    )


def test_the_warden_does_not_flinch():
    stage = warden_attacking(Attack.SWEEP, gap_m=1.0).swing()
    boss = stage.figure
    assert (boss.health, boss.state, boss.spear, boss.x) == (
        870,
        DrainedState.RUSH,
        AttackPhase.WINDUP,
        1,
    )
