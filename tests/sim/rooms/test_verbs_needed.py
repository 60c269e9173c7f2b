"""Running and jumping solves no puzzle, and no level but the village forgives a missing verb."""

from random import Random

import pytest
from msgspec import structs

from prince.bots import bot_of
from prince.sim.intent import JUMP, ROLL, USE, Intent
from prince.sim.step import new_run, step
from prince.tuning import retuned, ticks
from tests.sim.rooms.explorer import furthest
from tests.sim.rooms.shipped import PUZZLES, run_in

pytestmark = pytest.mark.soak

LEVELS = ("road", "undercroft", "castle")


@pytest.mark.parametrize(("level", "room"), PUZZLES)
def test_no_running_jumping_or_rolling_crosses_a_room(rules, level, room):
    assert furthest(run_in(rules, level, room), rules, JUMP | ROLL) is not None


@pytest.mark.parametrize(("level", "room"), PUZZLES)
def test_running_on_and_jumping_at_random_crosses_no_room(rules, level, room):
    for seed, jumps_per_s in enumerate((0.5, 2, 10)):
        run, dice = run_in(rules, level, room, seed), Random(seed)
        for _ in range(ticks(30)):
            jumps = dice.random() < jumps_per_s / ticks(1)
            step(run, Intent(move=1, pressed=JUMP * jumps), rules)
        assert run.outcome is None


def fire_could_burn(knot, level, rules):
    """Whether a brazier is near it, or a lamplighter could walk near it with every way open."""
    within_m = rules.tuning.rope.fire_m
    fires = [(spot.x, level.height(spot) + rules.tuning.fire.height_m) for spot in level.braziers]
    all_open = opened(rules, level.name, ())
    terrain = all_open.terrain(new_run(all_open, level.name, 0).world)
    for slot in level.slots:
        if slot.kind in rules.kinds and rules.kinds[slot.kind].behaviour == "lamplighter":
            fires += [
                (x, terrain.height(floor, x) + height_m)
                for floor in range(len(level.floors))
                for x in (knot.x + step / 10 for step in range(-20, 21))
                if terrain.covers(floor, x) and terrain.route(slot.floor, slot.x, floor, x)
                for height_m in (0.3, 1.75)
            ]
    return any((x - knot.x) ** 2 + (y - knot.y) ** 2 <= within_m**2 for x, y in fires)


def opened(rules, name, ropes):
    """A calm, empty level whose planks break under him, and all open but for some ropes."""
    level = rules.levels[name]
    bridges = tuple(one for one in level.bridges if any(k.lets_fall == one.name for k in ropes))
    gone = ("slots", "plates", "portcullises", "barred_doors", "weights", "rooms", "checkpoints")
    gone = dict.fromkeys(gone, ()) | dict.fromkeys(("gate", "windlass", "storm"))
    level = structs.replace(level, **gone, ropes=ropes, bridges=bridges)
    tuning = retuned(rules.tuning, {"plate.creak": 1, "plate.breaks": 1})
    return structs.replace(rules, levels={name: level}, tuning=tuning)


def furthest_in(rules, name, buttons, ropes=()):
    rules = opened(rules, name, ropes)
    return furthest(new_run(rules, name, 0), rules, buttons, rules.levels[name].way_out.x - 1)


@pytest.mark.parametrize("name", LEVELS)
def test_the_search_finishes_an_opened_level_with_every_button(rules, name):
    assert furthest_in(rules, name, JUMP | ROLL | USE) is None


@pytest.mark.parametrize("name", LEVELS)
def test_without_the_torch_all_that_fires_could_open_is_not_enough(rules, name):
    level = rules.levels[name]
    unburnt = tuple(knot for knot in level.ropes if not fire_could_burn(knot, level, rules))
    assert furthest_in(rules, name, JUMP | ROLL | USE, unburnt) is not None


@pytest.mark.parametrize("name", LEVELS)
def test_without_the_jump_everything_open_is_not_enough(rules, name):
    assert furthest_in(rules, name, ROLL | USE) is not None


def test_the_village_needs_no_jump(rules):
    run, player = new_run(rules, "village", 0), bot_of("reader", 0, without=["jump"])
    while run.outcome is None and run.tick < ticks(400):
        step(run, player.intent(run, rules), rules)
    assert run.outcome == "finished"
