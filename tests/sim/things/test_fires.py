"""Braziers, and the rule that a hunter goes for the last light that began to touch it."""

import pytest
from pytest import approx

from prince.content.levels.level import Wall
from prince.sim import lights
from prince.sim.events import Death, Known
from prince.sim.intent import SWORD, TORCH, USE
from prince.sim.world import DrainedState
from tests.sim.things.stage import brazier, cart, figure, staged


def test_a_fire_starts_unlit_and_the_lowered_torch_is_no_light(rules):
    stage = staged(rules, figure(0.5), braziers=(brazier(0),)).wait(2)
    assert (lights.lights(stage.world, stage.driver.rules), stage.states()) == ([], [])


def test_use_lights_a_brazier_and_snuffs_it_only_after_its_first_second(rules):
    stage = staged(rules, braziers=(brazier(0.5),)).tick(pressed=USE)
    assert stage.wait(0.7).tick(pressed=USE).wait(0.4).changes("brazier") == ["lit"]
    assert stage.tick(pressed=USE).changes("brazier") == ["lit", "out"]


def test_a_brazier_is_not_lit_from_afar_or_through_a_wall(rules):
    for x, walls in ((1.2, ()), (0.8, (Wall(0.4, 0, 0.4, 3),))):
        stage = staged(rules, braziers=(brazier(x),), walls=walls)
        assert stage.tick(pressed=USE).wait(0.3).changes("brazier") == []


@pytest.mark.parametrize(("x", "wakes"), [(7.1, True), (12.9, True), (6.9, False), (13.1, False)])
def test_a_brazier_wakes_those_within_three_metres(rules, x, wakes):
    stage = staged(rules, figure(x), braziers=(brazier(10),)).light()
    assert stage.wait(0.65).states() == []
    assert bool(stage.wait(0.1).states()) is wakes


def test_only_the_torch_lets_him_know_someone(rules):
    stage = staged(rules, figure(3, person=next(iter(rules.people))), braziers=(brazier(5),))
    assert stage.light().wait(0.5).told(Known) == []
    assert stage.tick(held=TORCH).told(Known)


@pytest.mark.parametrize(
    ("between", "wakes"),
    [
        ({"walls": (Wall(11, 0, 11, 3),)}, False),
        ({"carts": (cart(11.3),)}, False),
        ({"walls": (Wall(11, 0, 11, 3, "bars"),)}, True),
    ],
)
def test_walls_and_carts_cut_a_fires_light_and_bars_do_not(rules, between, wakes):
    stage = staged(rules, figure(12.5), braziers=(brazier(10),), **between).light().wait(1)
    assert bool(stage.states()) is wakes


def at_the_fire(rules, fire_x=10):
    return staged(rules, figure(fire_x + 2), braziers=(brazier(fire_x),)).light().wait(3)


@pytest.mark.parametrize("fire_x", [5, 40])
def test_one_whom_a_fire_woke_stands_over_it_in_view_or_not(rules, fire_x):
    stage = at_the_fire(rules, fire_x)
    assert (stage.figure.state, stage.figure.x) == (DrainedState.RUSH, approx(fire_x, abs=0.9))


def test_its_touch_is_fatal_all_the_same(rules):
    stage = at_the_fire(rules)
    stage.until(lambda: stage.told(Death), most_s=4, move=1)
    assert stage.prince.x == approx(stage.figure.x, abs=0.4)


def test_it_turns_on_him_when_the_fire_goes_out(rules):
    stage = at_the_fire(rules, 5).stand(4.2).tick(pressed=USE).stand(0).wait(1)
    assert stage.figure.x < 3


def test_it_turns_on_him_when_his_cone_touches_it_and_stays_turned(rules):
    stage = at_the_fire(rules).stand(7).tick(2, held=TORCH).stand(3).wait(1.8)
    assert stage.figure.x < 6


def test_it_turns_on_him_when_he_strikes_it(rules):
    stage = at_the_fire(rules).stand(9).tick(pressed=SWORD).wait(0.3).stand(3).wait(2.5)
    assert (stage.figure.hits, stage.figure.x < 7) == (1, True)


def test_a_hunter_on_his_heels_is_taken_by_a_fire_that_it_passes(rules):
    stage = staged(rules, figure(3), braziers=(brazier(-4),)).light().stare()
    stage.stand(-5.9).until(lambda: stage.figure.x < 0)
    assert (stage.stand(-8).wait(4).figure.x, stage.told(Death)) == (approx(-4, abs=0.9), [])


def test_a_second_fire_takes_it_from_the_first(rules):
    stage = staged(rules, figure(11), braziers=(brazier(10), brazier(13))).light(0).wait(3)
    assert stage.light(1).wait(3).figure.x == approx(13, abs=0.9)
