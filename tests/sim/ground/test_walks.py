"""Nine scripted walks through the village and the painted undercroft, and a monkey indoors.

Expected places are worked out from the maps: he runs at 3.4 m/s, stops 0.25 m short of a wall, and
over a start and a stop he loses and regains the same ground.
"""

import pytest
from pytest import approx

from prince.bots.monkey import Monkey
from prince.bots.script import load_script
from prince.content.levels.level import Wall
from prince.sim.events import CellChange, FloorContact, GroundMiss, PushBack, Respawn, Returned
from prince.sim.ground.probes import PROBES
from prince.sim.ground.terrain import HEADROOM_M, crossing, stops_walker
from prince.sim.intent import JUMP, USE
from prince.sim.snapshot import run_hash
from tests.scenario import Scenario
from tests.soaking import soaked

RUN_MPS = 3.4
HOUSES = ["forge", "bakehouse", "well_house", "home", "gatehouse"]

# name: level, house, start floor, start x, script, end floor, end x, end y, rooms entered
WALKS = {
    "a doorway": (
        *("village", "forge", "forge: ground floor", 20.0),
        "0 +right\n0.5 -right",
        *("forge: ground floor", 20 + 0.5 * RUN_MPS, -12, ["forge: shoeing room"]),
    ),
    "up stairs": (
        *("village", "forge", "forge: ground floor", 23.8),
        "0 +left +up\n0.5 -left -up",
        *("forge: stairs up", 22.1, -12 + 2.4 * (23.6 - 22.1) / 2.3, []),
    ),
    "along a loft": (
        *("village", "forge", "forge: ground floor", 23.0),
        "0 +up\n1.2 -up +left\n3 -left",
        *("forge: loft", 18.3 + 0.25, -9.6, ["forge: loft"]),
    ),
    "down to a cellar": (
        *("village", "well_house", "well_house: ground floor", 58.0),
        "0 +right +down\n3 -right -down",
        *("well_house: cistern", 62.2 - 0.25, -14.4, ["well_house: cistern"]),
    ),
    "into the shaft": (
        *("painted", None, "shaft: top", 1.5),
        "0 +right\n3 -right +left\n6.5 -left +right\n9 -right",
        *("shaft: bottom", 0.55 + 2.5 * RUN_MPS, -9, []),
    ),
    "down a long flight": (
        *("painted", None, "cistern: far side", 38.0),
        "0 +right\n2.5 -right",
        *("long flight", 38 + 2.5 * RUN_MPS, -9 - 6 * (38 + 2.5 * RUN_MPS - 40) / 10, []),
    ),
    "room to room": (
        *("village", "bakehouse", "bakehouse: ground floor", 37.0),
        "0 +left\n2 -left +right\n5 -right",
        *("bakehouse: ground floor", 38.7 - 0.25, -12),
        ["bakehouse: kneading room", "bakehouse: shop"],
    ),
    "across the chamber": (
        *("painted", None, "chamber: floor", 115.0),
        "0 +right\n8 -right +left +up\n13 jump\n16 -left +right\n19.5 jump\n21.4 jump\n24 -right",
        *("chamber: east bridge", 114.25 + 8 * RUN_MPS, -9, ["windlass room"]),
    ),
    "the corridor": (
        *("painted", None, "corridor", 51.0),
        "0 +right\n11.5 -right",
        *("corridor", 51 + 11.5 * RUN_MPS, -15, ["corridor", "ossuary"]),
    ),
}


@pytest.mark.parametrize("name", WALKS)
def test_a_scripted_walk_ends_where_the_geometry_says(painted_rules, tmp_path, name):
    level, house, from_floor, from_x, script, floor, x, y, rooms = WALKS[name]
    (path := tmp_path / "walk.txt").write_text(script)
    stage = Scenario.shipped(painted_rules, level)
    stage.driver.probes = PROBES
    stage.prince.inside = house
    stage.stand(from_x, floor=stage.floor(from_floor)).play(load_script(path), 25)
    prince = stage.prince
    assert (prince.floor, prince.x, prince.y) == (stage.floor(floor), approx(x), approx(y))
    assert [change.to for change in stage.told(CellChange)][1:] == rooms
    assert not stage.told(GroundMiss)
    take_offs = [contact for contact in stage.told(FloorContact) if contact.to is None]
    assert len(take_offs) == script.count("jump")
    assert all(push.correction == approx(push.depth) for push in stage.told(PushBack))


def test_standing_or_jumping_in_a_doorway_never_changes_room(rules):
    stage = Scenario.shipped(rules, "village").go_in("forge")
    stage.stand(21.0, floor=stage.prince.floor).tick().events.clear()
    assert not stage.wait(3, pressed=JUMP).told(CellChange)


def test_probes_change_nothing(rules):
    plain, probed = (Scenario.shipped(rules, "undercroft") for _ in range(2))
    probed.driver.probes = PROBES
    assert run_hash(plain.play(Monkey(1), 20).run) == run_hash(probed.play(Monkey(1), 20).run)
    assert probed.told(PushBack) and not plain.told(PushBack)


def assert_solid(stage, seed, seconds):
    """Play the monkey, without the button that would take him out of the building."""
    stage.driver.probes = PROBES
    monkey, terrain, level = Monkey(seed), stage.ctx.terrain, stage.ctx.level
    cells = {cell.name: cell for cell in (*level.cells, *level.rooms)}
    stage.tick()
    for _ in range(seconds * 60):
        was = stage.prince
        was_x, was_y, was_floor_y = was.x, was.y, terrain.height(was.floor, was.x)
        intent = monkey.intent(stage.run, stage.driver.rules)
        was_put_back = bool(stage.told(Respawn) or stage.told(Returned))
        stage.events.clear()
        pressed = intent.pressed & ~USE
        stage.tick(move=intent.move, climb=intent.climb, held=intent.held, pressed=pressed)
        prince, terrain = stage.prince, stage.ctx.terrain  # he may have let a bridge fall
        if stage.told(Respawn) or stage.told(Returned):
            continue
        assert not any(miss.path == "standing" for miss in stage.told(GroundMiss))
        for wall in terrain.uprights:
            if stops_walker(wall, prince.y) and stops_walker(wall, was_y):
                assert (wall.x0 - was_x) * (wall.x0 - prince.x) > 0, "he passed through a wall"
                assert abs(wall.x0 - prince.x) >= min(0.25, abs(wall.x0 - was_x)) - 1e-9
        if not prince.grounded:
            assert terrain.landing(was_x, was_y, prince.x, prince.y + 1e-9) is None, "under a floor"
        for change in stage.told(CellChange):
            moved = (prince.x, terrain.height(prince.floor, prince.x)) != (was_x, was_floor_y)
            assert moved or was_put_back, "only a fresh world finds his room at rest"
            assert cells[change.to].holds(prince.x, terrain.height(prince.floor, prince.x))
        if prince.inside:
            assert not stage.told(GroundMiss)
            head = was_x, was_y + HEADROOM_M, prince.x, prince.y + HEADROOM_M
            roofs = (wall for wall in level.walls if wall.x0 != wall.x1)
            assert all(crossing(*head, roof) is None for roof in roofs), "through the roof"
            assert prince.cell.startswith(prince.inside)


SEEDS = [0, *soaked(*range(1, 30))]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("house", HOUSES)
def test_sixty_seconds_of_monkey_in_a_house(rules, house, seed):
    assert_solid(Scenario.shipped(rules, "village").go_in(house), seed, 60)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("x", "y"), [(1.5, 0), (30, -1.6), (142, 4.5)])
def test_sixty_seconds_of_monkey_in_the_undercroft(rules, x, y, seed):
    assert_solid(Scenario.shipped(rules, "undercroft").stand_at(x, y), seed, 60)


@pytest.mark.parametrize("way", [1, -1])
def test_a_running_jump_slides_along_a_sloping_roof(way):
    stage = Scenario(walls=(Wall(-4 * way, 3.2, 4 * way, 1.8),)).wait(0.3, move=way)
    stage.tick(move=way, pressed=JUMP)
    spare_m = []
    while not stage.prince.grounded:
        prince = stage.tick(move=way).prince
        spare_m.append(2.5 - 0.175 * prince.x * way - prince.y - HEADROOM_M)
    assert 0 <= min(spare_m) < 0.001
    assert stage.prince.vx == approx(RUN_MPS * way)
