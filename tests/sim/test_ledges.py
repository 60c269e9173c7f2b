"""Ledges, the sprint, and shelter from a gust."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from prince.bots import BOTS, bot_of
from prince.content.levels.level import Area, Floor, Lip, NamedSpot, Spot, Wall
from prince.content.levels.storm import Storm
from prince.sim import level_checks, states
from prince.sim.events import Move
from prince.sim.ground.walking import place_on_cart
from prince.sim.intent import JUMP, TORCH
from prince.sim.world import DrainedState, PrinceState
from tests.scenario import Scenario, slot

LIP = Lip("lip", 1, 4.0, 1)


def cliff(height_m, *slots, lips=(LIP,)):
    floors = Floor("low", (-20.0, 4.0), (0.0, 0.0)), Floor("top", (4.0, 20.0), (height_m,) * 2)
    walls = Wall(4.0, 0.0, 4.0, height_m), Wall(-19.0, 0.0, -19.0, 9.0), Wall(19.0, 0.0, 19.0, 9.0)
    return Scenario(*slots, floors=floors, walls=walls, lips=lips, exit=Spot("exit", 1, 15.0))


def moves(scenario):
    return [move.what for move in scenario.told(Move)]


@pytest.mark.parametrize("height_m", [1.3, 2.0, 2.8, 3.15])
def test_holding_the_direction_climbs_in_one_move_with_no_jump_in_place(height_m):
    scenario = cliff(height_m).stand(3.2).tick(pressed=JUMP, move=1)
    for _ in range(90):
        x, y = scenario.prince.x, scenario.prince.y
        scenario.tick(move=1)
        assert abs(scenario.prince.x - x) < 0.12 and abs(scenario.prince.y - y) < 0.15
    assert (moves(scenario), scenario.prince.floor) == (["jump", "catch", "climb"], 1)


def test_a_lip_too_high_or_unmarked_is_not_caught_and_check_says_so():
    for scenario in (cliff(3.3), cliff(2.8, lips=())):
        scenario.stand(3.5).tick(pressed=JUMP, move=1).wait(2, move=1)
        assert moves(scenario) == ["jump", "land"]
        faults = level_checks.faults(scenario.ctx.level, scenario.ctx.tuning)
        assert [fault.label for fault in faults] == ["exit"]


def test_he_hangs_with_the_torch_down_until_he_pulls_up_or_drops():
    for intent, floor in [({"climb": 1}, 1), ({"climb": -1}, 0), ({"move": -1}, 0)]:
        scenario = cliff(2.8).stand(3.6).tick(pressed=JUMP).wait(3, held=TORCH)
        assert (scenario.prince.act, scenario.prince.torch_up) == (PrinceState.HANG, False)
        scenario.tick(**intent).wait(1.5)
        assert (scenario.prince.floor, scenario.prince.grounded) == (floor, True)


@pytest.mark.parametrize("climb", [-1, 1])
@pytest.mark.parametrize("hold", ["cart", "low lip"])
def test_hanging_keeps_his_feet_above_the_floor(hold, climb):
    scenario = Scenario(carts=(NamedSpot("cart", 0, 4.7),)) if hold == "cart" else cliff(1.8)
    scenario.stand(3.6).tick(pressed=JUMP)
    scenario.until(lambda: scenario.prince.act is PrinceState.HANG, most_s=1)
    heights = [scenario.wait(0.5).prince.y]
    heights += [scenario.tick(climb=climb).prince.y for _ in range(90)]
    assert (min(heights), scenario.prince.grounded) == (0, True)


def test_a_ledge_ends_a_chase():
    scenario = cliff(2.8, slot(-3)).put(DrainedState.RUSH).stand(3.0)
    scenario.tick(pressed=JUMP, move=1).wait(1.2, move=1).wait(10)
    assert (scenario.run.account.deaths, scenario.figure.floor) == (0, 0)


def test_a_hunter_above_leaves_room_to_climb_back():
    scenario = cliff(2.8, slot(8, floor=1)).put(DrainedState.RUSH).stand(3.0).wait(4)
    assert scenario.figure.x == pytest.approx(6)
    scenario.tick(pressed=JUMP, move=1).until(lambda: scenario.prince.floor == 1, move=1)
    assert scenario.figure.x - scenario.prince.x > 1.4


def test_a_bot_climbs_and_comes_down_again_but_not_without_jump():
    assert cliff(2.8).play(BOTS["reader"](0), 20).run.outcome == "finished"
    assert cliff(2.8).play(bot_of("reader", 0, without=["jump"]), 20).run.outcome is None
    scenario = cliff(2.8, slot(-9)).stand(9, floor=1).play(BOTS["brute"](0), 60)
    assert (scenario.figure.felled, scenario.run.outcome) == (True, "finished")


BURSTS = st.tuples(st.integers(-1, 1), st.integers(-1, 1), st.integers(0, 63), st.integers(1, 40))


@settings(max_examples=100, deadline=None, derandomize=True)
@given(bursts=st.lists(BURSTS, min_size=5, max_size=30), knock_at=st.integers(0, 70))
def test_no_play_or_knockdown_at_a_lip_puts_him_inside_the_cliff(bursts, knock_at):
    scenario = cliff(2.8).stand(3.2).tick(pressed=JUMP, move=1).tick(knock_at, move=1)
    states.knock_down(scenario.ctx, 1)
    for move, climb, pressed, count in bursts:
        for tick in range(count):
            scenario.tick(move=move, climb=climb, pressed=pressed * (tick == 0))
            assert scenario.prince.x <= 4 or scenario.prince.y >= 2.8
    assert scenario.run.account.deaths == 0


def test_a_run_builds_to_a_sprint_only_outdoors_with_no_hunter_near():
    assert Scenario().wait(1.2, move=1).prince.vx == 3.4
    assert Scenario().wait(2.5, move=1).prince.vx == 5
    assert Scenario().wait(2.5, move=1).wait(0.5, move=-1).prince.vx == -3.4
    assert Scenario(dark=True).wait(2.5, move=1).prince.vx == 3.4
    assert Scenario.empty_arena().wait(2.5, move=1).prince.vx == 3.4
    assert Scenario(slot(-2)).put(DrainedState.RUSH).wait(2.5, move=1).prince.vx == 3.4


def test_a_gust_drives_him_back_as_far_as_a_shelter():
    storms, lee = {"gale": Storm(((0.0, 30.0),))}, Area("lee", -6.0, 0.0, -4.0, 2.0)
    scenario = Scenario(storm="gale", storms=storms, shelters=(lee,)).wait(6, move=1)
    assert scenario.prince.x == pytest.approx(-4, abs=0.3)
    assert -6 < scenario.wait(3).prince.x < -4


@pytest.mark.parametrize(("jumps", "lands_on"), [(False, None), (True, 1)])
def test_a_step_drops_him_between_two_carts_and_a_jump_crosses(jumps, lands_on):
    stage = Scenario(carts=(NamedSpot("near", 0, 2.0), NamedSpot("far", 0, 4.4))).stand(2.3)
    place_on_cart(stage.ctx, 0)
    stage.until(lambda: not stage.prince.grounded, move=1)
    stage.tick(pressed=JUMP * jumps, move=1).wait(0.3, move=1).wait(1.5)
    assert stage.prince.on_cart == lands_on
