"""The shipped village: its deal, its guarantees and its words."""

import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from prince.content.levels.level import Wall
from prince.sim import level_checks
from prince.sim.driver import Driver
from prince.sim.ground.terrain import Terrain
from prince.sim.intent import AIM_STEPS, TORCH, Intent
from prince.sim.story.deal import new_world
from prince.sim.things import use
from prince.sim.world import Role
from prince.tuning import Tuning, retuned
from tests.scenario import FORGE, level_of, slot

HOUSES = ["forge", "bakehouse", "well_house", "home", "gatehouse"]
GIVEAWAYS = """
    forge smith smithy blacksmith anvil hammer tongs bellows horseshoe iron
    bakehouse bake baker baking oven bread loaf dough flour peel
    well bucket rope windlass pail crank
    home cottage weave weaver loom shuttle spindle thread warp weft
    gatehouse gate gatekeeper guard watchman spear key bell
"""


def test_five_houses_stand_in_order(rules):
    doors = sorted(rules.levels["village"].doors, key=lambda door: door.x)
    assert [door.house for door in doors] == HOUSES


@pytest.mark.parametrize("seed", range(10))
def test_twelve_figures_of_whom_four_carry(rules, seed):
    figures = new_world(rules, "village", seed).figures
    assert Counter((f.role, f.loop, f.carries is not None) for f in figures) == {
        **{(Role.WORKER, loop, True): 1 for loop in ("swing", "haul", "sweep")},
        **{(Role.WORKER, loop, False): 2 for loop in ("swing", "haul", "sweep")},
        (Role.PACER, None, False): 2,
        (Role.GATEKEEPER, None, True): 1,
    }
    assert {f.carries for f in figures} == {None, *HOUSES} - {"home"}
    assert figures[-1].carries == "gatehouse"


def test_the_seed_deals_slots_loops_and_texts(rules):
    worlds = [new_world(rules, "village", seed) for seed in range(120)]
    smiths = [world.figure(world.page("forge").writer) for world in worlds]
    assert {smith.slot for smith in smiths} == set(range(11))
    assert {smith.loop for smith in smiths} == {"swing", "haul", "sweep"}
    for house in HOUSES:
        assert {w.texts[house] for w in worlds} == {page.id for page in rules.houses[house].pages}
    assert worlds[7] == new_world(rules, "village", 7)


def test_most_slots_come_in_close_pairs(rules):
    xs = [slot.x for slot in rules.levels["village"].slots]
    assert sum(any(1.5 <= abs(x - other) <= 2 for other in xs) for x in xs) == 10


def test_each_house_has_five_texts_and_none_names_a_house_trade_or_tool(rules):
    for name in HOUSES:
        assert len(rules.houses[name].pages) >= 5
        for page in rules.houses[name].pages:
            words = set(re.findall(r"[a-z]+", page.text.lower()))
            stems = words | {word.removesuffix("s") for word in words}
            assert not stems & set(GIVEAWAYS.split()), page.id


def test_the_village_keeps_its_guarantees(rules):
    assert level_checks.faults(rules.levels["village"], rules.tuning) == []


def test_a_longer_reach_spoils_the_pockets_and_the_check_says_so(rules):
    found = level_checks.faults(rules.levels["village"], retuned(Tuning(), {"torch.reach_m": 6}))
    assert any("door of forge" in fault.cause for fault in found)


@pytest.mark.parametrize(
    ("parts", "label", "cause"),
    [
        ({"slots": (slot(-13, None, pace_left_m=1.5),)}, "slot at -13", "can light it"),
        ({"slots": (slot(5, None), slot(5.05, None))}, "slot at 5", "lighting a neighbour"),
        ({"slots": (slot(59, None, pace_right_m=2),)}, "slot at 59", "runs off"),
        ({"slots": (slot(5),)}, "forge door", "need a writer"),
        ({"slots": (slot(5, None),), "walls": (Wall(-5, 0, -5, 3),)}, "forge door", "no route"),
    ],
)
def test_a_broken_guarantee_names_the_object(parts, label, cause):
    fault, *_ = level_checks.faults(level_of(doors=(FORGE,), **parts), Tuning())
    assert (fault.label, cause in fault.cause) == (label, True)


@settings(max_examples=150, deadline=None, derandomize=True)
@given(
    seed=st.integers(0, 1000),
    door=st.integers(0, 4),
    offset_m=st.floats(-1, 1),
    aim=st.integers(0, AIM_STEPS - 1) | st.sampled_from([0, 512, 1000, 540]),
    pacing=st.floats(0, 1),
)
def test_no_use_of_a_door_can_light_a_wandering_figure(rules, seed, door, offset_m, aim, pacing):
    level, terrain = rules.levels["village"], Terrain(rules.levels["village"])
    driver = Driver(rules, "village", seed)
    world = driver.run.world
    world.prince.x = level.doors[door].x + offset_m * 0.9999
    for figure in world.figures:
        if figure.role is Role.PACER:
            home = level.slots[figure.slot]
            figure.x += pacing * (home.pace_left_m + home.pace_right_m) - home.pace_left_m
    for walker in (world.prince, *world.figures):
        walker.y = terrain.height(walker.floor, walker.x)
    driver.advance(Intent(held=TORCH, aim=aim))
    assert use.door_in_reach(world, rules) is level.doors[door]
    assert not any(figure.light_ticks for figure in world.figures)
