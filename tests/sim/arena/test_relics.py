"""Offering and taking relics, and the rules that they turn on."""

import pytest
from msgspec import structs

from prince.content.levels.mode import Relic
from prince.content.tuning_layer import TuningLayer
from prince.sim.arena import blast, relics
from prince.sim.events import Damage, RelicsOffered, RelicTaken, StateChange
from prince.sim.intent import GRENADE, ROLL, TORCH, USE
from prince.sim.snapshot import restore, snapshot
from prince.sim.world import DrainedState
from prince.tuning import Tuning, differences
from tests.cloister import Cloister


def offered(rules, wave=2, holding=()):
    return Cloister.bare(rules, wave, holding).clear_wave()


def burns(stage, who):
    return sum(one.amount for one in stage.told(Damage) if (one.id, one.by) == (who, "fire"))


def test_there_are_twelve_and_each_says_and_has_a_gain_and_a_price(rules):
    assert len(rules.relics) == 12
    bare = Cloister.bare(rules).ctx.tuning
    for name, relic in rules.relics.items():
        assert differences(bare, Cloister.bare(rules, holding=[name]).ctx.tuning), name
        assert any(word in relic.line for word in (", but ", ", and ", "does not")), name


def test_three_that_he_lacks_are_offered_after_every_second_wave(rules):
    assert offered(rules, 3).told(RelicsOffered) == []
    held = sorted(rules.relics)[:9]
    (offer,) = offered(rules, 4, held).told(RelicsOffered)
    assert sorted(offer.names) == sorted(rules.relics)[9:]
    assert offered(rules, 4, rules.relics).arena.offers == []


def test_a_stare_takes_the_nearest_and_the_others_go(rules):
    stage = offered(rules).stand(18.3)
    middle = stage.arena.offers[1].relic
    assert stage.wait(1.1, held=TORCH).wait(0.4).wait(1.1, held=TORCH).arena.relics == []
    stage.wait(0.2, held=TORCH)
    assert [taken.name for taken in stage.told(RelicTaken)] == stage.arena.relics == [middle]
    assert stage.arena.offers == []
    assert restore(snapshot(stage.run)) == stage.run


def test_no_stare_at_a_relic_lights_the_next_wave(rules):
    for seed in range(6):
        stage = Cloister.dealt(rules, 8, seed).clear_wave().wait(3.1)
        ground = [figure.x for figure in stage.world.figures if figure.floor == 0]
        assert all(abs(x - plinth.x) > 3.4 for x in ground for plinth in stage.ctx.level.plinths)


def test_none_can_be_taken_in_a_fight_and_they_wait_until_it_is_over(rules):
    stage = offered(rules).wait(3.1).stand(18.3)
    stage.rushing(39)
    assert stage.wait(2, held=TORCH).arena.relics == []
    assert len(relics.on_offer(stage.clear_wave().ctx)) == 3


def test_relics_combine_follow_live_tuning_and_leave_the_designers_alone(rules):
    stage = Cloister.bare(rules, holding=["cruse", "spurs"])
    assert stage.ctx.tuning.vigil.oil_s == stage.arena.oil_s == 30 * 1.5 * 0.75
    assert stage.driver.rules.tuning == Tuning()
    stage.retune({"vigil.oil_s": 40})
    assert stage.ctx.tuning.vigil.oil_s == 45


def test_a_layer_cannot_take_a_tunable_out_of_its_range(rules):
    layer = TuningLayer(times={"vigil.most_times": 0.5}, plus={"torch.reach_m": -99})
    odd = structs.replace(rules, relics={"odd": Relic("Odd", "Odd.", layer)})
    tuning = Cloister.bare(odd, holding=["odd"]).ctx.tuning
    assert (tuning.torch.reach_m, tuning.vigil.most_times) == (1, 2)


def test_the_bell_staggers_those_near_on_both_sides_but_no_porter(rules):
    stage = Cloister.bare(rules, holding=["bell"])
    left, right, _, _ = (*map(stage.rushing, (18.5, 21.5, 25)), stage.rushing(21, kind="porter"))
    stage.tick(pressed=ROLL)
    assert [change.id for change in stage.told(StateChange)] == [left.id, right.id]
    assert (left.blow, right.blow) == (-1, 1)


def test_the_bellows_wake_from_further_and_drink_oil_only_while_raised(rules):
    stage = Cloister.bare(rules, holding=["bellows"])
    far = stage.add(26)
    assert stage.wait(0.8, held=TORCH).arena.burning and far.state is DrainedState.STEP_DOWN
    before_s = stage.arena.oil_s
    assert stage.wait(1, held=TORCH).wait(1).arena.oil_s == pytest.approx(before_s - 2.5)


@pytest.mark.parametrize(("holding", "his"), [(["pitch"], 16), (["pitch", "salamander"], 0)])
def test_pitch_draws_and_burns_them_and_him_until_it_goes_out(rules, holding, his):
    stage = Cloister.bare(rules, holding=holding)
    blast.burst(stage.ctx, 30, 0.5)
    porter = stage.rushing(31.5, kind="porter", health=2000)
    assert porter.health == 2000 and burns(stage.wait(2), porter.id) > 0
    assert abs(porter.x - 30) < 1
    assert burns(stage.stand(29).wait(1), "prince") == his
    assert stage.stand(10).wait(3).arena.pitch == []


def test_live_coals_fell_one_who_stands_over_a_brazier(rules):
    stage = Cloister.bare(rules, holding=["coals"])
    sleeper = stage.add(29)
    stage.stand(26.5).tick(pressed=USE).wait(5, move=-1)
    assert (sleeper.state, stage.arena.felled) == (DrainedState.DOWNED, 1)


def test_the_burning_glass_burns_only_hunters_in_the_cone(rules):
    stage = Cloister.bare(rules, holding=["lens"])
    ahead, behind = stage.rushing(24.4, kind="porter"), stage.rushing(15.6, kind="porter")
    stage.wait(1, held=TORCH)
    assert (burns(stage, ahead.id), burns(stage, behind.id)) == (40, 0)


@pytest.mark.parametrize(("count", "health"), [(2, 50), (3, 59)])
def test_the_chalice_heals_at_three_times_and_a_cleared_wave_does_not(rules, count, health):
    stage = Cloister.bare(rules, holding=["chalice"])
    stage.prince.health = 50.0
    for _ in range(count):
        stage.rushing(30)
    blast.burst(stage.ctx, 30, 0.9)
    assert stage.clear_wave().prince.health == health


def test_the_horn_costs_oil_and_the_salamander_lets_him_throw_at_his_feet(rules):
    stage = Cloister.bare(rules, holding=["horn", "salamander"])
    stage.rushing(21.5)
    stage.tick(pressed=GRENADE)
    assert (stage.prince.grenade_ticks, round(stage.arena.oil_s)) == (9 * 60, 27)
    assert (stage.wait(0.5).arena.felled, stage.prince.health) == (1, 100)
