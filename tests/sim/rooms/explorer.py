"""Tries every short move from every place that he can get to, to see if a run can be finished.

It plays the real rules, so what it finds is real. It keeps one run for each square of ground,
speed and place of the nearest cart, so finding nothing is strong evidence and no proof.
"""

from heapq import heappop, heappush
from itertools import count

from prince.sim.intent import JUMP, ROLL, USE, Intent
from prince.sim.snapshot import restore, snapshot
from prince.sim.step import step
from prince.sim.things import cart
from prince.sim.world import OUT_OF_PLAY, PrinceState

SQUARE_M, CART_M = 1.0, 1.5
STRIDE_TICKS, HAUL_TICKS, LONGEST_TICKS = 20, 60, 240


def _stride(run, way, climb=0, pressed=0):
    yield Intent(move=way, climb=climb, pressed=pressed)
    for _ in range(STRIDE_TICKS):
        yield Intent(move=way, climb=climb)


def _longest_leap(run, way):
    """Run off an edge, and jump at the last moment."""
    prince = run.world.prince
    for _ in range(2 * STRIDE_TICKS):
        if prince.grace_ticks == 1:
            yield Intent(move=way, pressed=JUMP)
            return
        yield Intent(move=way)


def _haul(run, way):
    for _ in range(HAUL_TICKS):
        yield Intent(move=way, held=USE)


def _moves(run, rules, buttons):
    prince, terrain = run.world.prince, rules.terrain(run.world)
    for way in (1, -1):
        yield way, _stride, {}
        for climb in (1, -1):
            if terrain.stairs_way(prince.floor, prince.x, climb, 1.5):
                yield way, _stride, {"climb": climb}
        at_edge = prince.on_cart is not None or terrain.walk(prince.floor, prince.x, way * 2.0)[2]
        if buttons & JUMP:
            yield way, _stride, {"pressed": JUMP}
            if at_edge:
                yield way, _longest_leap, {}
        if buttons & ROLL and at_edge:
            yield way, _stride, {"pressed": ROLL}
        if buttons & USE and cart.hauled(run.world, rules):
            yield way, _haul, {}


def _play(run, rules, intents, way):
    """Make a move, and keep on until he stands again. Returns whether he does."""
    prince = run.world.prince
    for _ in range(LONGEST_TICKS):
        intent = next(intents, None)
        busy = prince.act not in (PrinceState.FREE, PrinceState.HAUL) or not prince.grounded
        if intent is None and not (busy or any(one.falling for one in run.world.carts)):
            return True
        step(run, intent or Intent(move=way if busy else 0), rules)
        if run.outcome or prince.act in OUT_OF_PLAY:
            break
    return False


def _square(run, rules):
    prince = run.world.prince
    near = [one for one in run.world.carts if abs(one.x - prince.x) < 4 and not one.lost]
    carts = tuple((one.x // CART_M, round(one.y)) for one in near)
    sprinting = abs(prince.vx) > rules.tuning.prince.run_mps + 0.1
    pace = (prince.vx > 0, prince.run_ticks // (2 * STRIDE_TICKS)) if prince.run_ticks else None
    pace = (prince.vx > 0, -1) if sprinting and prince.run_ticks > 140 else pace
    return prince.floor, prince.on_cart, prince.x // SQUARE_M, pace, carts


def furthest(run, rules, buttons, goal_x=None):
    """The greatest x at which he can stand, or None if he can finish or reach ``goal_x``."""
    order, left_x = count(), run.world.prince.x - 3
    queue, seen, most_x = [(0, next(order), snapshot(run))], set(), left_x
    while queue:
        taken = heappop(queue)[2]
        for way, move, options in _moves(restore(taken), rules, buttons):
            run = restore(taken)
            stands = _play(run, rules, move(run, way, **options), way)
            x = run.world.prince.x
            if run.outcome or (stands and goal_x is not None and x >= goal_x):
                return None
            if stands and x > left_x and (square := _square(run, rules)) not in seen:
                seen.add(square)
                most_x = max(most_x, x)
                heappush(queue, (-x, next(order), snapshot(run)))
    return most_x
