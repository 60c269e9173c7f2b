"""The road must be climbed, can be looked at safely, and has a gale that rewards timing."""

import pytest

from prince.bots import BOTS
from prince.bots.handicaps import SKILLS, Slowed, Without
from prince.sim.events import Death, Knockdown, Known, Move
from prince.sim.ground.jump_links import leaping_terrain
from prince.sim.ground.terrain import Terrain
from prince.sim.intent import JUMP, TORCH
from prince.sim.storm import weather
from prince.sim.world import DrainedState
from tests.scenario import Scenario

SEEDS = [0, *(pytest.param(seed, marks=pytest.mark.soak) for seed in range(1, 20))]


@pytest.fixture
def stage(rules):
    return Scenario.shipped(rules, "road")


@pytest.mark.parametrize(("skill", "seed"), [(None, 0), ("middling", 0)])
def test_gentle_knows_all_nine_with_no_fight(rules, skill, seed):
    """A middling reaction is too slow about once in twenty glances, so other seeds may fight."""
    bot = BOTS["gentle"](seed)
    stage = Scenario.shipped(rules, "road", seed)
    stage.play(Slowed(bot, SKILLS[skill], seed) if skill else bot, 200)
    assert (stage.run.outcome, stage.run.account.count("fight")) == ("finished", 0)
    nine = {person.name for person in rules.people.values() if person.level == "road"}
    assert len(nine) == 9 and {event.name for event in stage.told(Known)} == nine


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("bot", ["brute", "wrong"])
def test_careless_bots_finish(rules, bot, seed):
    assert (
        Scenario.shipped(rules, "road", seed).play(BOTS[bot](seed), 400).run.outcome == "finished"
    )


def test_holding_right_stops_under_the_first_lip(stage):
    stage.wait(20, move=1)
    assert (stage.prince.floor, stage.prince.vx, stage.told(Death)) == (0, 0, [])
    assert stage.prince.x == pytest.approx(stage.ctx.level.lips[0].x, abs=0.3)


@pytest.mark.parametrize("bot", BOTS)
def test_no_bot_leaves_the_first_floor_without_jumping(stage, bot):
    stage.play(Without(BOTS[bot](0), ["jump"]), 15)
    assert stage.prince.floor == 0 != stage.ctx.level.exit.floor


def test_every_drop_has_a_lip_and_every_floor_a_way_back(rules):
    road = rules.levels["road"]
    drops = {(floor, x) for floor, x, _ in Terrain(road).edges()}
    ends = {(0, road.floors[0].xs[0]), (road.exit.floor, road.floors[road.exit.floor].xs[-1])}
    assert drops - ends == {(lip.floor, lip.x) for lip in road.lips}
    leaping = leaping_terrain(road, rules.tuning)
    for index, floor in enumerate(road.floors):
        assert leaping.route(index, sum(floor.xs) / len(floor.xs), 0, road.start.x), floor.label


def test_jory_can_be_known_from_the_cliff_only_by_aiming_down(stage):
    stage.stand(46.8, floor=stage.floor("wagon road"))
    assert not stage.wait(1, held=TORCH).told(Known)
    stage.until(lambda: stage.told(Known), most_s=1, held=TORCH, climb=-1)
    assert stage.told(Known)[0].name == "Jory"


def test_a_ledge_ends_the_chase(stage):
    stage.stand(62.5, -1, stage.floor("hollow"))
    stage.until(lambda: stage.states(), held=TORCH)
    stage.play(BOTS["dark"](0), 4).wait(5)
    assert DrainedState.RUSH in stage.states() and not stage.told(Death)
    assert stage.prince.floor != stage.floor("hollow")


@pytest.mark.parametrize("gap", range(3))
@pytest.mark.parametrize(("late_s", "arrives"), [(0, True), (1.2, True), (3.2, False)])
def test_a_dash_reaches_the_next_shelter_only_if_begun_early(stage, gap, late_s, arrives):
    here, there = stage.ctx.level.shelters[gap : gap + 2]
    stage.stand((here.left + here.right) / 2, floor=stage.floor("heath"))
    stage.until(lambda: weather.gust_mps(stage.ctx))
    stage.until(lambda: not weather.gust_mps(stage.ctx))
    assert not stage.wait(late_s).told(Knockdown)
    stage.until(lambda: stage.prince.x > there.left or weather.gust_mps(stage.ctx) < -3, move=1)
    assert (stage.prince.x > there.left) is arrives


def test_a_sprint_clears_the_ditch(stage):
    ditch = stage.ctx.level.floors[stage.floor("ditch")]
    stage.stand(176, floor=stage.floor("upper hill"))
    stage.until(lambda: stage.prince.x > ditch.xs[0] - 0.5, move=1)
    stage.tick(move=1, pressed=JUMP).until(lambda: stage.prince.grounded, move=1)
    assert stage.prince.floor == stage.floor("lower hill") and Move("catch") not in stage.events
