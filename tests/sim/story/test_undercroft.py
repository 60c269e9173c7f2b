"""In each puzzle room of the undercroft, the first plan for waking nobody fails."""

import pytest
from msgspec import structs

from prince.bots.reader import Reader
from prince.content.levels.ways import as_way, written
from prince.sim.intent import JUMP
from prince.sim.story.ways import is_stuck
from prince.sim.world import DrainedState
from tests.scenario import Scenario

CART_DOWN = "go cistern_behind; push water_cart cistern_out; wait 1; drop cistern_left"
FAR_FIRE = "go kiln_middle; climb lime_cart; drop kiln_right; push lime_cart far_fire"
BRIDGE_FIRST = (
    "go cellar_landing; burn cellar_rope; wait cellar_bridge; go cellar_gallery; burn low_rope;"
    "drop cellar_end; go cellar_under; burn high_rope up; wait high_iron"
)


def attempt(rules, room, plan, seconds):
    """Follow a plan in place of the room's own. Gives the scene, and his goal at the end."""
    level, bot = rules.levels["undercroft"], Reader()
    rooms = tuple(structs.replace(one, gentle=as_way(f"{plan}; wait 40")) for one in level.rooms)
    planned = structs.replace(rules, levels={level.name: structs.replace(level, rooms=rooms)})
    stage = Scenario.shipped(planned, level.name, room=room).play(bot, seconds)
    return stage, written(bot.rooms.goal)


def woken(stage):
    return {figure.person for figure in stage.world.figures if figure.revealed}


@pytest.mark.parametrize("wait_s", [0, 3, 6, 9])
def test_from_afar_one_pacer_is_always_by_the_knot(rules, wait_s):
    stage, _ = attempt(rules, "drawbridge", f"wait {wait_s}; go brink; burn draw_rope", wait_s + 5)
    assert woken(stage)


def test_a_cart_pushed_onto_the_cisterns_plate_opens_the_gate_and_blocks_the_way(rules):
    plan = f"{CART_DOWN}; push water_cart cistern_fire; go cistern_door"
    stage, goal = attempt(rules, "cistern", plan, 22)
    assert (goal, stage.world.portcullises[0].lift) == ("go cistern_door", 1)


@pytest.mark.parametrize(
    ("plan", "who"),
    [
        ("go kiln_left; push lime_cart kiln_fire; light kiln_fire", "aldous"),
        (f"{FAR_FIRE}; light far_fire; wait kiln_lid; push lime_cart kiln_fire", "bettris"),
    ],
)
def test_the_kilns_cart_alone_leaves_somebody_lit(rules, plan, who):
    assert woken(attempt(rules, "kiln", plan, 16)[0]) == {who}


def test_the_cellars_bridge_catches_an_iron_and_then_only_the_porter_will_do(rules):
    stage, goal = attempt(rules, "cellar", f"{BRIDGE_FIRST}; go cellar_near; wait boards", 17)
    assert (goal, stage.world.planks[0].load) == ("wait boards", 2)
    assert not is_stuck(stage.world, rules)
    ulf = next(figure for figure in stage.world.figures if figure.person == "ulf")
    ulf.state = DrainedState.DOWNED
    assert is_stuck(stage.world, rules)


@pytest.mark.parametrize(("y", "x", "stuck"), [(0.5, 112.0, True), (2.9, 116.0, False)])
def test_under_the_kilns_fallen_hatch_the_restart_is_offered(rules, x, y, stuck):
    stage = Scenario.shipped(rules, "undercroft", room="kiln").stand_at(x, y, 1)
    assert not is_stuck(stage.world, rules)
    stage.world.ropes[stage.ctx.level.named("lid_rope", ("ropes",))[1]].burnt = True
    assert is_stuck(stage.wait(1).world, rules) is stuck


@pytest.mark.parametrize(("lowered", "y"), [(0.0, 4.5), (1.0, 1.5)])
def test_he_cannot_climb_up_through_the_cellars_bridge(rules, lowered, y):
    stage = Scenario.shipped(rules, "undercroft", room="cellar").stand_at(137.6, 1.5, -1)
    _, index = stage.ctx.level.named("cellar_bridge", ("bridges",))
    stage.world.bridges[index].lowered = lowered
    assert stage.tick(move=-1, pressed=JUMP).wait(1.5, move=-1).prince.y == y


@pytest.mark.parametrize(
    "plan",
    ["climb grain_cart", "go weigh_door; push grain_cart weigh_rest; go weigh_under"],
)
def test_the_weighhouses_high_knot_is_out_of_easy_reach(rules, plan):
    stage, goal = attempt(rules, "weighhouse", f"{plan}; burn top_rope up", 14)
    assert (goal, woken(stage)) == ("burn top_rope up", set())
