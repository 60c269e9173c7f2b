"""The unaimed torch lights whoever it is seen to fall on, and a night's first glances are slow."""

import pytest
from msgspec import structs

from prince.app.input.torch_assist import tipped
from prince.content.levels.level import Knot
from prince.sim.intent import TORCH, Intent, aim_steps
from prince.sim.world import DrainedState
from tests.scenario import Scenario, slot


def lit(scenario, **intent):
    for _ in range(5):
        asked = Intent(held=TORCH, **intent)
        scenario.driver.advance(tipped(asked, scenario.world, scenario.driver.rules))
    return [figure.light_ticks > 0 for figure in scenario.world.figures]


@pytest.mark.parametrize("facing", [1, -1])
@pytest.mark.parametrize("gap_m", [0.65, 0.8, 1.1, 1.4, 1.6, 2, 4])
def test_a_figure_at_any_near_distance_is_lit(gap_m, facing):
    assert lit(Scenario(slot(gap_m * facing)).stand(0, facing)) == [True]


def test_the_nearer_of_a_pair_is_lit_and_one_behind_is_not():
    assert lit(Scenario(slot(0.9), slot(2.7), slot(-1))) == [True, False, False]


@pytest.mark.parametrize(("aim_deg", "is_lit"), [(0, True), (40, False)])
def test_the_players_own_aim_lights_a_near_head_that_it_is_on_and_no_other(aim_deg, is_lit):
    assert lit(Scenario(slot(1.2)), aim=aim_steps(aim_deg)) == [is_lit]


@pytest.mark.parametrize("aim", [None, 0])
def test_a_guard_is_lit_from_where_he_stops_the_prince_with_no_assist(rules, aim):
    stage = Scenario(slot(3.0))
    stage.driver.rules = structs.replace(stage.driver.rules, kinds=rules.kinds)
    stage.figure.kind, stage.figure.lane = "guard", 0.0
    stage.wait(2, move=1)
    assert stage.figure.x - stage.prince.x == pytest.approx(rules.tuning.gatekeeper.stop_m)
    assert stage.tick(5, held=TORCH, aim=aim).figure.light_ticks


@pytest.mark.parametrize("aim", [None, 0])
@pytest.mark.parametrize("gap_m", [0.8, 1.2])
def test_a_near_guard_does_not_keep_the_torch_from_the_one_behind_him(rules, gap_m, aim):
    stage = Scenario(slot(gap_m), slot(4.3))
    stage.driver.rules = structs.replace(stage.driver.rules, kinds=rules.kinds)
    for guard in stage.world.figures:
        guard.kind, guard.lane = "guard", 0.0
    assert lit(stage, aim=aim) == [True, True]


def test_the_first_glances_are_slowed_and_come_up_to_speed(game):
    paces = []
    for figure in game.run.world.figures[0:10:2]:
        game.stand(figure.floor, figure.x - 3.6)
        game.key("K")
        while game.run.account.count("known") <= len(paces):
            game.wait(ticks=1)
        game.wait(ticks=3)
        paces.append(game.app.stack.pace)
        game.key("K", down=False)
        game.wait(1)
    assert paces == [0.45, 0.45, 0.65, 0.85, 1]


@pytest.mark.parametrize("wet", [False, True])
def test_a_torch_that_is_burning_a_knot_is_not_tipped_onto_a_sleeper(wet):
    knot = Knot("knot", 3.5, 1.6, lets_fall="nothing", wet=wet)
    assert lit(Scenario(slot(1.1), ropes=(knot,))) == [wet]


def test_a_torch_that_holds_a_mourner_is_not_tipped(night):
    scenario = Scenario(slot(1.1), slot(3.5))
    scenario.driver.rules = structs.replace(scenario.driver.rules, kinds=night.rules.kinds)
    mourner = scenario.world.figures[1]
    mourner.kind, mourner.state = "mourner", DrainedState.RUSH
    asked = Intent(held=TORCH)
    assert tipped(asked, scenario.world, scenario.driver.rules) == asked
