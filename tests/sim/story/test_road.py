"""The road must be climbed, can be looked at safely, and has a gale that rewards timing."""

import pytest

from prince.bots import BOTS
from prince.bots.handicaps import SKILLS, Slowed, Without
from prince.sim.events import Death, Knockdown, Known, Move
from prince.sim.ground.leaping import LeapingTerrain
from prince.sim.ground.terrain import Terrain
from prince.sim.intent import JUMP, ROLL, TORCH
from prince.sim.storm import weather
from prince.sim.storm.debris import is_dangerous, is_sheltered
from prince.sim.world import DrainedState
from prince.tuning import ticks
from tests.scenario import Scenario
from tests.soaking import soaked

SEEDS = [0, *soaked(*range(1, 20))]


@pytest.fixture
def stage(rules):
    return Scenario.shipped(rules, "road")


def lesson(stage, words):
    return next(one for one in stage.ctx.level.lessons if words in one.text)


@pytest.mark.parametrize(("skill", "seed"), [(None, 0), ("middling", 0)])
def test_gentle_knows_all_ten_with_no_fight(rules, skill, seed):
    """A middling reaction is too slow about once in twenty glances, so other seeds may fight."""
    bot = BOTS["gentle"](seed)
    stage = Scenario.shipped(rules, "road", seed)
    stage.play(Slowed(bot, SKILLS[skill], seed) if skill else bot, 200)
    assert (stage.run.outcome, stage.run.account.count("fight")) == ("finished", 0)
    ten = {person.name for person in rules.people.values() if person.level == "road"}
    assert len(ten) == 10 and {event.name for event in stage.told(Known)} == ten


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
    pier = Scenario.shipped(rules, "road").floor("pier")
    unclimbable = {(pier, road.floors[pier].xs[-1])}  # a lip there would pass the drawbridge by
    assert drops - ends - unclimbable == {(lip.floor, lip.x) for lip in road.lips}
    leaping = LeapingTerrain(road, Terrain(road), rules.tuning)
    for index, floor in enumerate(road.floors):
        assert leaping.route(index, sum(floor.xs) / len(floor.xs), 0, road.start.x), floor.label


@pytest.mark.parametrize("along", [-1, 0, 0.9])
def test_aiming_down_knows_jory_from_wherever_it_is_taught(stage, along):
    taught = lesson(stage, "{down}")
    stage.stand(taught.x + along * taught.span_m, floor=taught.floor)
    assert not stage.wait(1, held=TORCH).told(Known)
    stage.until(lambda: stage.told(Known), most_s=1, held=TORCH, climb=-1)
    assert stage.told(Known)[0].name == "Jory"


@pytest.mark.parametrize("along", [-1, 1])
def test_ferris_can_be_known_from_shelter_wherever_it_is_taught(stage, along):
    taught = lesson(stage, "time for a glance")
    stage.stand(taught.x + along * taught.span_m, floor=taught.floor)
    stage.until(lambda: stage.told(Known), most_s=1, held=TORCH)
    assert stage.told(Known)[0].name == "Ferris" and is_sheltered(stage.ctx)


def test_a_ledge_ends_the_chase(stage):
    stage.stand(62.5, -1, stage.floor("hollow"))
    stage.until(lambda: stage.states(), held=TORCH)
    stage.play(BOTS["dark"](0), 4).wait(5)
    assert DrainedState.RUSH in stage.states() and not stage.told(Death)
    assert stage.prince.floor != stage.floor("hollow")


def test_a_runner_is_taught_and_in_shelter_before_the_first_gust(stage):
    taught = lesson(stage, "Gusts ahead")
    stage.stand(taught.x - taught.span_m, floor=taught.floor)
    assert stage.until(lambda: weather.gust_mps(stage.ctx), move=1) > ticks(3)
    assert is_sheltered(stage.ctx) and abs(stage.prince.x - taught.x) < taught.span_m


def leave(stage, shelter, late_s):
    """Wait out a gust in the middle of a shelter, and so much longer."""
    here = stage.ctx.level.shelters[shelter]
    stage.stand((here.left + here.right) / 2, floor=stage.floor("heath"))
    stage.until(lambda: weather.gust_mps(stage.ctx))
    stage.until(lambda: not weather.gust_mps(stage.ctx))
    stage.wait(late_s)


def arrives(stage, x):
    """Whether he runs this far before a gust or debris reaches him."""
    stage.until(lambda: stage.prince.x > x or weather.drift_mps(stage.ctx), move=1)
    return stage.prince.x > x and not stage.told(Knockdown)


@pytest.mark.parametrize("gap", [0, 1])
@pytest.mark.parametrize(("late_s", "in_time"), [(0, True), (1, True), (3, False)])
def test_a_dash_reaches_the_next_shelter_only_if_begun_early(stage, gap, late_s, in_time):
    leave(stage, gap, late_s)
    assert arrives(stage, stage.ctx.level.shelters[gap + 1].left) is in_time


@pytest.mark.parametrize("late_s", [0, 1])
@pytest.mark.parametrize(("button", "within_m"), [(0, 2), (ROLL, 1.5), (JUMP, 2.5)])
def test_the_cart_must_be_rolled_through_or_jumped(stage, late_s, button, within_m):
    def cart_is_near():
        coming = (p for p in stage.world.weather.pieces if is_dangerous(stage.ctx, p))
        return any(piece.x - stage.prince.x < within_m for piece in coming)

    leave(stage, 2, late_s)
    stage.until(cart_is_near, move=1)
    stage.tick(move=1, pressed=button)
    assert arrives(stage, stage.ctx.level.shelters[3].left) is bool(button)


def test_debris_threatens_only_the_carts_crossing(stage):
    third, last = stage.ctx.level.shelters[2:]
    leave(stage, 0, 0)
    for _ in range(120):
        for piece in stage.wait(0.1).world.weather.pieces:
            assert third.left + 1 < piece.x < last.right - 1 or not is_dangerous(stage.ctx, piece)


def test_a_sprint_clears_the_ditch(stage):
    ditch = stage.ctx.level.floors[stage.floor("ditch")]
    stage.stand(176, floor=stage.floor("upper hill"))
    stage.until(lambda: stage.prince.x > ditch.xs[0] - 0.5, move=1)
    stage.tick(move=1, pressed=JUMP).until(lambda: stage.prince.grounded, move=1)
    assert stage.prince.floor == stage.floor("lower hill") and Move("catch") not in stage.events
