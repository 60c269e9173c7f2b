"""Routes and the indexes under them, held against searches too plain to be wrong."""

import cProfile
import random
from collections import defaultdict
from itertools import pairwise
from math import inf

import pytest

from prince.content.levels.box_index import BoxIndex
from prince.content.levels.level import Floor, Wall
from prince.sim.ground.leaping import LeapingTerrain
from prince.sim.ground.routes import TABLED_JOINS, Link, RouteFinder
from prince.sim.ground.switches import Switches, switch_state, switches_of
from prince.sim.ground.terrain import Terrain
from prince.sim.story.deal import new_world
from prince.tuning import Tuning
from tests.scenario import level_of
from tools.big_maps import SHAPES, write_map
from tools.time_terrain import load_and_check

STOREY_M = 4.0


def tenement(dice, storeys, width):
    """Storeys in pieces, with stairs and walls. Floors end on whole metres, and walls between."""
    floors, walls = [], []
    for y in (storey * STOREY_M for storey in range(storeys)):
        cuts = sorted({0, width, *dice.sample(range(width), width // 6)})
        floors += [Floor("", ends, (y, y)) for ends in pairwise(cuts)]
        walls.append(Wall(x := dice.randrange(width) + 0.5, y, x, y + 0.5))
        for x in dice.sample(range(1, width), width // 6):
            ys = dice.choice(((y, y + STOREY_M), (y + STOREY_M, y)))
            floors.append(Floor("", (x - 1, x), ys, stairs=True))
    missing = frozenset(dice.sample(range(len(floors)), len(floors) // 12))
    return Terrain(level_of(floors=tuple(floors), walls=tuple(walls)), Switches(missing))


def metre_steps(terrain, links):
    """Every step from one whole metre to the next, between points of the plane."""
    steps = defaultdict(list)
    for index, floor in enumerate(terrain.floors):
        for x in range(floor.xs[0], floor.xs[-1]) if index not in terrain.missing else ():
            y = floor.height(x + 0.5)
            if not any(w.x0 == x + 0.5 and y + 0.3 < w.y1 < y + 2.2 for w in terrain.walls):
                here, there = (x, floor.height(x)), (x + 1, floor.height(x + 1))
                steps[here].append((there, 1))
                steps[there].append((here, 1))
    for link in links:
        end = link.to_x, terrain.height(link.to_floor, link.to_x)
        steps[link.x, terrain.height(link.floor, link.x)].append((end, link.length_m))
    return steps


def distances(steps, start):
    found, fresh = {start: 0}, [start]
    for here in fresh:
        for there, step_m in steps[here]:
            if found[here] + step_m < found.get(there, inf):
                found[there] = found[here] + step_m
                fresh.append(there)
    return found


@pytest.mark.parametrize("link_count", [0, 6])
@pytest.mark.parametrize(("storeys", "width"), [(3, 18), (6, 60)], ids=["tabled", "searched"])
def test_routes_agree_with_a_search_metre_by_metre(storeys, width, link_count):
    lengths = []
    for seed in range(6):
        dice = random.Random(seed)
        terrain = tenement(dice, storeys, width)
        assert (len(terrain.joins) > TABLED_JOINS) == (storeys > 3)
        places = [
            (index, x)
            for index, floor in enumerate(terrain.floors)
            for x in range(floor.xs[0], floor.xs[-1] + 1)
            if index not in terrain.missing
        ]
        links = [Link(*dice.choice(places), *dice.choice(places)) for _ in range(link_count)]
        routes = RouteFinder(terrain.joins, terrain.barriers, links)
        steps = metre_steps(terrain, links)
        for start in dice.sample(places, 6):
            apart = distances(steps, (start[1], terrain.height(*start)))
            for goal in dice.sample(places, 25):
                wanted_m = apart.get((goal[1], terrain.height(*goal)), inf)
                leg = routes.route(*start, *goal)
                assert (leg.total_m if leg else inf) == wanted_m, (seed, start, goal)
                assert routes.reaches(*start, *goal) == (wanted_m < inf)
                if leg and leg.floor < len(terrain.floors):
                    rest = routes.route(leg.floor, leg.to_x, *goal)
                    assert abs(leg.to_x - leg.from_x) + rest.total_m == wanted_m
                lengths.append(wanted_m)
    assert inf in lengths
    assert sum(width / 2 < length < inf for length in lengths) > 50


def test_the_box_index_finds_what_a_scan_finds():
    dice = random.Random(0)

    def box():
        x, y = dice.randrange(60), dice.randrange(60)
        return x, y, x + dice.choice((0, 2, 30)), y + dice.choice((0, 2, 30))

    boxes = [box() for _ in range(300)]
    index = BoxIndex(boxes)
    for left, bottom, right, top in (box() for _ in range(100)):
        assert index.touching(left, bottom, right, top) == [
            at
            for at, one in enumerate(boxes)
            if one[0] <= right and one[2] >= left and one[1] <= top and one[3] >= bottom
        ]


@pytest.mark.parametrize("name", ["undercroft", "castle"])
def test_links_kept_from_another_state_of_the_switches_are_those_found_afresh(rules, name):
    level, dice, kept, seen = rules.levels[name], random.Random(0), None, set()
    state = list(switch_state(new_world(rules, name, 0), level, rules.tuning))
    for switch in dice.sample(range(len(state)), len(state)) * 2:
        state[switch] = not state[switch]
        terrain = Terrain(level, switches_of(tuple(state), level))
        kept = LeapingTerrain(level, terrain, rules.tuning, kept)
        assert kept.links == LeapingTerrain(level, terrain, Tuning()).links
        seen.add(tuple(kept.links))
    assert len(seen) > 1


@pytest.mark.parametrize("shape", SHAPES)
def test_four_times_the_floors_take_about_four_times_the_calls_to_load_and_check(shape, tmp_path):
    def calls(floors):
        path = write_map(tmp_path, shape, floors)
        with cProfile.Profile() as profile:
            load_and_check(path)
        return sum(entry.callcount for entry in profile.getstats())

    calls(8)  # fills the readers' caches
    assert calls(320) < 4.6 * calls(80)
