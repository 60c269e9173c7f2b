"""Whatever he does in a room: nobody wakes without cause, nothing is inside anything, and a
restart gives the room as he first found it."""

from collections import Counter
from copy import copy
from itertools import islice
from random import Random

import pytest
from msgspec import structs

from prince.bots import BOTS
from prince.content.levels.level import Lip, Masonry, Span, Spot, Wall
from prince.sim import lights, torch
from prince.sim.events import Respawn
from prince.sim.ground import carts
from prince.sim.intent import IDLE, JUMP, RESTART, ROLL, SWORD, TORCH, USE, Intent
from prince.sim.rules import Assists
from prince.sim.snapshot import copy_of
from prince.sim.things import table, use
from prince.sim.trig import sign
from prince.sim.world import PrinceState
from prince.tuning import ticks
from tests.sim.rooms.shipped import PUZZLES, ROOMS, run_in
from tests.sim.rooms.witness import Witness
from tests.sim.things.stage import brazier, cart, figure, flat, gated, staged
from tests.soaking import soaked

WAY_S, MEDDLING_S, NEAR_M = 120, 8, 7


def meddling(run, rules, dice):
    """Random bursts of input. Many go up to something near, and then use it or light it."""
    level = rules.levels[run.world.level]
    while True:
        world = run.world
        to_use, to_light = [*level.braziers, *world.carts], [*level.ropes, *world.figures]
        near = [one for one in to_use + to_light if abs(one.x - world.prince.x) < NEAR_M]
        if near and dice.random() < 0.4:
            one = dice.choice(near)
            lights_it = one in to_light
            for _ in range(ticks(2)):
                if abs(gap_m := one.x - world.prince.x) < (3.5 if lights_it else 1.1):
                    break
                yield Intent(move=sign(gap_m))
            yield Intent(move=sign(gap_m))
            if lights_it:
                yield from [Intent(held=TORCH, climb=dice.choice((0, 0, 1)))] * dice.randrange(90)
            else:
                yield from [Intent(move=sign(gap_m))] * 5
        using = use.in_reach(run.world, rules) and dice.random() < 0.7
        burst = Intent(
            move=dice.choice((-1, -1, 0, 1, 1)),
            climb=dice.choice((-1, 0, 0, 0, 1)),
            held=USE if using else dice.choice((0, 0, 0, TORCH)),
        )
        tap = USE if using else dice.choice((0, 0, JUMP, JUMP, ROLL, SWORD))
        yield structs.replace(burst, pressed=tap)
        yield from [burst] * dice.randrange(150 if using else 50)


def meddle_and_restart(witness, dice):
    """Play at random on a copy of a run, restart, and return what was seen."""
    witness = copy(witness)
    run = witness.run = copy_of(witness.run)
    witness.moments, witness.seen = copy(witness.moments), Counter()
    room, intents = run.world.room, meddling(run, witness.rules, dice)
    found = run_in(witness.rules, run.world.level, room, run.seed).world
    for _ in range(ticks(MEDDLING_S)):
        if run.outcome is None:
            witness.step(next(intents))
    if run.outcome is None:
        for _ in range(ticks(witness.rules.tuning.prince.death_s) + 1):
            dead = run.world.prince.act is PrinceState.DEAD
            if any(isinstance(e, Respawn) for e in witness.step(Intent(pressed=RESTART))):
                break
            assert dead
        assert run.world == found
    return witness.seen


def meddle_along(rules, level, room, bot, seed, every_s):
    """Follow a bot through a room, and branch off at random from points on its way."""
    dice, player, seen = Random(f"{room} {bot} {seed}"), BOTS[bot](seed), Counter()
    witness = Witness(run := run_in(rules, level, room, seed), rules)
    offset = dice.randrange(ticks(every_s))
    while run.outcome is None and run.tick < ticks(WAY_S):
        if run.tick % ticks(every_s) == offset:
            seen += meddle_and_restart(witness, dice)
        witness.step(player.intent(run, rules))
    assert run.outcome == "finished"
    return seen


def test_random_play_in_a_room_with_a_plate_and_one_with_a_rope(rules):
    seen = Counter()
    for field in ("plates", "ropes"):
        level, room = next(
            (name, room)
            for name, room in reversed(PUZZLES)
            for one in getattr(rules.levels[name], field)
            if (area := rules.levels[name].room(room)).left < one.x < area.right
        )
        seen += meddle_along(rules, level, room, "brute", 0, every_s=5)
    assert any(what != "woken" for what in seen)


@pytest.mark.soak
@pytest.mark.parametrize(("level", "room"), ROOMS)
def test_random_play_from_all_along_both_ways(rules, level, room):
    seen, map_ = Counter(), rules.levels[level]
    for seed, bot in enumerate(("reader", "brute")):
        seen += meddle_along(rules, level, room, bot, seed, every_s=2)
    area = map_.room(room)
    assert seen["woken"] or not area.puzzle
    for kind in ("brazier", "cart", "plate"):
        if any(area.left < one.x < area.right for one in getattr(map_, f"{kind}s")):
            assert any(what.startswith(kind) for what in seen), f"it never used a {kind}"


@pytest.mark.soak
@pytest.mark.parametrize(("level", "room"), ROOMS)
def test_the_monkey_from_the_entrance(rules, level, room):
    witness, monkey = Witness(run := run_in(rules, level, room), rules), BOTS["monkey"](len(room))
    run.only_room = None
    while run.outcome is None and run.tick < 20_000:
        witness.step(monkey.intent(run, rules))


def lumber_room(rules, dice):
    """Things at random in a cramped room: a gallery with planks, over a floor with a portcullis."""
    gallery_y, gate_x = dice.uniform(2.2, 3.1), dice.uniform(7, 11)
    floors = flat(-9, 14), *(flat(x, x + 3, gallery_y) for x in (-6, -3, 0))
    fire_x, cart_x = dice.sample((-7.5, -4, -1.5, 1, 3.5, 5.5), 2)
    kinds = dice.sample(("still", "porter", "guard", "mourner", "lamplighter"), 2)
    stage = staged(
        rules,
        *(figure(dice.choice((-8, 12.5)) + dice.random(), kind) for kind in kinds),
        floors=floors,
        start=Spot("start", 3, 0.2),
        walls=(Wall(-9, 0, -9, 9), Wall(14, 0, 14, 9)),
        masonry=(Masonry(((-20, -9), (20, -9), (20, 0), (-20, 0))),),
        lips=(Lip("lip", 1, -6.0, 1), Lip("lip", 3, 3.0, -1)),
        planks=(Span("planks", 2, -3.0, "planks"),),
        carts=(cart(dice.uniform(1.3, 2.9), 3), cart(dice.uniform(-5.9, -3.1), 1), cart(cart_x)),
        braziers=(brazier(fire_x),),
        **gated(gate_x - dice.uniform(2, 5), gate_x),
    )
    return stage.run, structs.replace(stage.driver.rules, assists=Assists(no_death=True))


@pytest.mark.parametrize("seed", [0, *soaked(*range(1, 60))])
def test_random_play_among_things_placed_at_random(rules, seed):
    dice = Random(seed)
    witness = Witness(*lumber_room(rules, dice))
    for intent in islice(meddling(witness.run, witness.rules, dice), ticks(45)):
        witness.step(intent)
    assert witness.run.account.deaths == 0


def watched(stage, *intents):
    witness = Witness(stage.run, stage.driver.rules)
    for intent in intents:
        for _ in range(ticks(2)):
            witness.step(intent)


@pytest.mark.parametrize(
    ("owner", "name", "fault", "intent", "complaint"),
    [
        (torch.Cone, "covers", lambda *_: True, Intent(held=TORCH), "nothing woke"),
        (lights, "in_sight", lambda *_: True, Intent(pressed=USE), "nothing woke"),
        (carts, "near", lambda *_: (), Intent(move=1), "he is inside"),
    ],
)
def test_the_witness_sees_a_rule_that_is_broken(
    rules, monkeypatch, owner, name, fault, intent, complaint
):
    def behind_a_cart():
        parts = {"braziers": (brazier(0),), "carts": (cart(1.4),)}
        return staged(rules, figure(2.8), tune={"fire.snuff_s": 5.0}, **parts)

    watched(behind_a_cart(), intent, IDLE)
    monkeypatch.setattr(owner, name, fault)
    monkeypatch.setitem(table.THINGS, "cart", table.THINGS["cart"]._replace(update=None))
    with pytest.raises(AssertionError, match=complaint):
        watched(behind_a_cart(), intent, IDLE)
