"""Tricks that a cheating player would try. Each must cost oil or health, or pay nothing."""

import pytest
from msgspec import structs

from prince.bots import steering
from prince.bots.vigil.foes import foes_of
from prince.bots.vigil.hands import Hands
from prince.bots.vigil.pots import PotThrower
from prince.sim.arena import blast
from prince.sim.context import TickContext
from prince.sim.events import Hit, OilChange
from prince.sim.intent import JUMP, RESTART, SWORD, USE, Intent
from prince.sim.states import rouse
from prince.sim.world import ON_A_LIP, DrainedState, PrinceState
from tests.cloister import Cloister

SOAK = pytest.mark.soak


def wake_all(stage):
    for figure in stage.world.figures:
        if figure.state is DrainedState.WANDER:
            rouse(stage.ctx, figure)
    return stage


def places(level, apart_m):
    for index, floor in enumerate(level.floors):
        low_x, high_x = max(floor.xs[0], 0.25), min(floor.xs[-1], 39.75)
        count = int((high_x - low_x) / apart_m) + 1
        yield from ((index, low_x + (high_x - low_x) * i / count) for i in range(count + 1))


@pytest.mark.parametrize("kind", ["", "guard"])
@pytest.mark.parametrize("apart_m", [40, pytest.param(0.5, marks=SOAK)])
def test_there_is_nowhere_to_stand_that_they_cannot_reach(rules, apart_m, kind):
    for floor, x in places(rules.levels["vigil"], apart_m):
        stage = Cloister.bare(rules).stand(x, floor=floor)
        stage.rushing(20, kind=kind)
        stage.until(lambda stage=stage: stage.prince.health < 100, most_s=20)


@pytest.mark.parametrize("floor", ["walk", "west gallery"])
def test_hanging_from_a_lip_wins_nothing_and_is_reached_from_below(rules, floor):
    stage = Cloister.bare(rules).stand(2.2)
    stage.tick(pressed=JUMP).until(lambda: stage.prince.act is PrinceState.HANG)
    stage.rushing(8, floor=stage.floor(floor))
    stage.until(lambda: stage.prince.health < 100 or stage.prince.act not in ON_A_LIP, most_s=20)
    assert (stage.prince.health, stage.arena.score) == (75, 0)


def test_hunters_that_a_ledge_or_a_long_lead_keeps_off_multiply_nothing(rules):
    stage = Cloister.bare(rules).stand(4, floor=1)
    for x in (3, 4, 5, 39):
        stage.rushing(x)
    stage.rushing(7, floor=1)
    stage.rushing(8, floor=1)
    assert stage.tick().arena.multiplier == 2


def test_a_guard_potted_in_his_sleep_starts_the_oil(rules):
    stage = Cloister.bare(rules)
    stage.add(30, kind="guard")
    blast.burst(stage.ctx, 30, 0.9)
    assert (stage.tick().arena.felled, stage.arena.burning) == (1, True)


def test_the_oil_burns_on_while_he_rests_among_sleepers(rules):
    stage = Cloister.bare(rules)
    stage.rushing(21.4, health=30)
    assert stage.swing().wait(5).arena.oil_s < 25.1


def test_waiting_before_a_wave_gains_nothing(rules):
    stage = Cloister.bare(rules, 3)
    stage.prince.health, stage.prince.grenade_ticks, stage.arena.oil_s = 10.0, 800, 5.0

    def held():
        return stage.prince.health, stage.prince.grenade_ticks, stage.arena.oil_s, stage.arena.score

    before = stage.clear_wave() and held()
    assert (stage.wait(6) and held()) == before


def test_keeping_them_at_a_brazier_runs_the_oil_out_sooner(rules):
    stage = Cloister.bare(rules)
    stage.add(29)
    while stage.prince.act is not PrinceState.DEAD and stage.run.tick < 2000:
        stage.stand(27).tick(pressed=USE).stand(10).tick(481)
    lit = [one for one in stage.told(OilChange) if one.why == "brazier"]
    assert (len(lit), stage.arena.oil_s, stage.arena.score) == (3, 0, 0)


def test_restarting_the_room_does_nothing(rules):
    stage = Cloister.bare(rules)
    stage.arena.oil_s = 5.0
    assert stage.tick(pressed=RESTART).arena.oil_s == 5


def test_a_figure_that_a_mod_lets_rise_again_pays_only_once(rules):
    level = structs.replace(rules.levels["vigil"], felled_rise=True)
    stage = Cloister.bare(structs.replace(rules, levels={"vigil": level}))
    stage.retune({"drained.downed_s": 0.5})
    figure = stage.rushing(21.4, health=30)
    stage.swing().until(lambda: figure.state is DrainedState.RISING)
    stage.stand(figure.x - 1).swing()
    assert (len(stage.told(Hit)), stage.arena.score) == (2, 100)
    assert [one.why for one in stage.told(OilChange)].count("felled") == 1


def test_the_warden_gives_oil_only_for_health_that_he_loses(rules):
    stage = Cloister.dealt(rules, 10)
    boss = stage.figure
    boss.health = 60.0
    for _ in range(4):
        stage.stand(boss.x - 1).swing()
    assert [one.why for one in stage.told(OilChange)].count("warden") == 2
    assert stage.arena.score == 3000 + 1000


def test_the_warden_comes_up_to_a_gallery_from_which_he_is_bombed(rules):
    stage = Cloister.dealt(rules, 10).stand(10, floor=1)
    stage.figure.x = 19.0
    blast.burst(stage.ctx, 18.5, 0.9)
    stage.until(lambda: stage.prince.health < 100, most_s=12)


class Runner:
    """Never swings. Runs laps up a lip and down the stairs, or climbs and drops at one lip."""

    def __init__(self, stops):
        self.stops, self.at, self.hands = stops, 0, Hands()
        self.thrower = PotThrower(self.hands)

    def intent(self, run, rules):
        ctx = TickContext(run, rules)
        self.hands.observe(ctx)
        if ctx.prince.act is PrinceState.FREE and (throw := self.thrower.throw(ctx, foes_of(ctx))):
            return throw
        if steering.distance_m(ctx, *self.stops[self.at]) < 0.5 and ctx.prince.grounded:
            self.at = (self.at + 1) % len(self.stops)
        if not (ctx.prince.grounded or ctx.terrain.covers(ctx.prince.floor, ctx.prince.x)):
            return Intent(move=ctx.prince.facing * (ctx.prince.act in ON_A_LIP))
        return steering.toward(ctx, *self.stops[self.at])


class Masher:
    def __init__(self, facing, every_ticks):
        self.facing, self.every_ticks = facing, every_ticks

    def intent(self, run, rules):
        run.world.prince.facing = self.facing
        return Intent(pressed=SWORD if run.tick % self.every_ticks == 0 else 0)


def last_wave(stage, player, most):
    """The wave that ends a run in which everyone is woken for the player at no cost."""
    while stage.run.outcome is None and stage.arena.wave <= most:
        wake_all(stage).play(player, 0.25)
    return stage.arena.wave


CIRCUITS = {
    "west lap": [(0, 1.5), (1, 6), (0, 18), (0, 9)],
    "both galleries": [(0, 1.5), (1, 8), (3, 32), (0, 38.5), (0, 20)],
    "up and down a lip": [(0, 1.5), (1, 5)],
}


@pytest.mark.parametrize("circuit", CIRCUITS)
@pytest.mark.parametrize("seeds", [1, pytest.param(20, marks=SOAK)])
def test_running_a_circuit_and_throwing_pots_ends_by_wave_four(rules, circuit, seeds):
    for seed in range(seeds):
        stage = Cloister.dealt(rules, 3 if seeds == 1 else 1, seed)
        assert last_wave(stage, Runner(CIRCUITS[circuit]), 4) <= 4, seed


@pytest.mark.parametrize(("floor", "x", "facing"), [(0, 0.25, 1), (1, 2.7, 1), (3, 28, -1)])
@pytest.mark.parametrize("seeds", [1, pytest.param(20, marks=SOAK)])
def test_swinging_in_a_corner_at_any_rhythm_ends_by_wave_five(rules, floor, x, facing, seeds):
    for seed in range(seeds):
        stage = Cloister.dealt(rules, 4 if seeds == 1 else 1, seed).stand(x, facing, floor)
        assert last_wave(stage, Masher(facing, 31 + 3 * seed if seed < 8 else seed - 4), 5) <= 5
