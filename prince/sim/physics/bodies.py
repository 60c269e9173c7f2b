"""Rigid-body physics for circles: gravity, bounces, friction, collisions and sleep.

Collisions use sweep and prune along x. An overlap is never resolved by setting a position:
the nudge joins the body's swept move, so a crowd cannot squeeze one through a wall.
"""

from collections.abc import Sequence
from math import sqrt
from operator import attrgetter

from prince.sim.physics.materials import BOUNCE_MPS, contact
from prince.sim.physics.objects import Body
from prince.sim.physics.solids import Solids
from prince.tuning import GRAVITY_MPS2, TICK_S

STILL_MPS = 0.1
SLEEP_TICKS = 6
DISTANT_M = 60.0
"""Bodies this far from the prince are not simulated."""

SKIN_M = 1e-4
SLACK_M = 0.01
"""Bodies may overlap this much, so that a heap can come to rest."""

MOST_TOUCHES = 3
GROUND_SPIN_KEEPS = 0.8
FALL_PER_TICK_MPS = GRAVITY_MPS2 * TICK_S

Nudges = dict[int, tuple[float, float]]


def step(bodies: Sequence[Body], solids: Solids, prince_x: float) -> None:
    """One tick for bodies that collide with each other as well as the level."""
    if all(body.asleep for body in bodies):
        return
    order = sorted(bodies, key=attrgetter("x"))
    nudges = _resolve_overlaps(order)
    for index, body in enumerate(order):
        if not body.asleep and abs(body.x - prince_x) <= DISTANT_M:
            move(body, solids, *nudges.get(index, (0.0, 0.0)))
            if body.still_ticks and index in nudges:
                # Held up by others: the speed it could not use would only wake them.
                body.vx = body.vy = 0.0
            body.asleep = body.still_ticks >= SLEEP_TICKS


def fall(body: Body) -> tuple[float, float]:
    """Apply one tick of gravity, and return the move that the exact parabola makes."""
    body.ticks += 1
    body.vy -= FALL_PER_TICK_MPS
    body.angle_deg += body.spin_dps * TICK_S
    return body.vx * TICK_S, (body.vy + FALL_PER_TICK_MPS / 2) * TICK_S


def move(body: Body, solids: Solids, nudge_x: float = 0.0, nudge_y: float = 0.0) -> None:
    """One tick of falling, bouncing and sliding against the level."""
    dx, dy = fall(body)
    dx, dy = dx + nudge_x, dy + nudge_y
    from_x, from_y = body.x, body.y
    left = 1.0
    for _ in range(MOST_TOUCHES):
        touch = solids.first_touch(body.x, body.y, dx, dy, body.radius_m)
        if touch is None:
            body.x += dx
            body.y += dy
            break
        share, normal_x, normal_y, material = touch
        body.x += dx * share + normal_x * SKIN_M
        body.y += dy * share + normal_y * SKIN_M
        _rebound(body, normal_x, normal_y, material)
        left *= 1.0 - share
        into_m = nudge_x * normal_x + nudge_y * normal_y
        nudge_x, nudge_y = nudge_x - into_m * normal_x, nudge_y - into_m * normal_y
        dx, dy = (body.vx * TICK_S + nudge_x) * left, (body.vy * TICK_S + nudge_y) * left
    dx, dy = body.x - from_x, body.y - from_y
    still = dx * dx + dy * dy < STILL_MPS * STILL_MPS * TICK_S * TICK_S
    body.still_ticks = body.still_ticks + 1 if still else 0


def kick(body: Body, vx: float, vy: float, spin_dps: float) -> None:
    """Add to a body's speed, waking it."""
    body.vx += vx
    body.vy += vy
    body.spin_dps += spin_dps
    body.asleep, body.still_ticks = False, 0


def shove(pusher: Body, body: Body) -> None:
    """Collide a body with something that is moved elsewhere, if the two touch."""
    dx, dy = body.x - pusher.x, body.y - pusher.y
    if 0 < (apart_m := sqrt(dx * dx + dy * dy)) < pusher.radius_m + body.radius_m:
        _collide(pusher, body, dx / apart_m, dy / apart_m)


def _rebound(body: Body, normal_x: float, normal_y: float, material: str) -> None:
    """Friction is proportional to the normal impulse, so sliding scales with the timestep."""
    into_mps = -(body.vx * normal_x + body.vy * normal_y)
    if into_mps <= 0:
        return
    friction, bounce, keeps = contact(body.material, material)
    along_mps = body.vx * normal_y - body.vy * normal_x
    out_mps = into_mps * bounce if into_mps > BOUNCE_MPS else 0.0
    if out_mps and keeps is not None:
        along_mps *= keeps
    else:
        grip_mps = friction * (into_mps + out_mps)
        along_mps -= max(-grip_mps, min(along_mps, grip_mps))
    body.vx = along_mps * normal_y + out_mps * normal_x
    body.vy = out_mps * normal_y - along_mps * normal_x
    body.spin_dps *= GROUND_SPIN_KEEPS


def _resolve_overlaps(order: Sequence[Body]) -> Nudges:
    """Exchange impulses between overlapping bodies, and return how far to nudge each apart."""
    nudges: Nudges = {}
    widest_m = max(body.radius_m for body in order)
    count = len(order)
    for index, one in enumerate(order):
        x, y, radius_m = one.x, one.y, one.radius_m
        most_m = radius_m + widest_m
        for other_index in range(index + 1, count):
            other = order[other_index]
            dx = other.x - x
            if dx >= most_m:
                break
            dy, reach_m = other.y - y, radius_m + other.radius_m
            if dx * dx + dy * dy >= reach_m * reach_m or (one.asleep and other.asleep):
                continue
            apart_m = sqrt(dx * dx + dy * dy)
            normal_x, normal_y = (dx / apart_m, dy / apart_m) if apart_m else (1.0, 0.0)
            share = _collide(one, other, normal_x, normal_y)
            depth_m = (reach_m - apart_m - SLACK_M) / 2
            if depth_m > 0:
                for at, push_m in ((index, -depth_m * share), (other_index, depth_m * (1 - share))):
                    nudge_x, nudge_y = nudges.get(at, (0.0, 0.0))
                    nudges[at] = nudge_x + normal_x * push_m, nudge_y + normal_y * push_m
    return nudges


def _collide(one: Body, other: Body, normal_x: float, normal_y: float) -> float:
    """Returns the first body's share of any change. A sleeper is a wall unless it is hit hard."""
    dvx, dvy = one.vx - other.vx, one.vy - other.vy
    into_mps = dvx * normal_x + dvy * normal_y
    if into_mps > BOUNCE_MPS:
        one.asleep = other.asleep = False
        one.still_ticks = other.still_ticks = 0
    share = other.mass_kg / (one.mass_kg + other.mass_kg)
    if one.asleep or other.asleep:
        share = 0.0 if one.asleep else 1.0
    if into_mps > 0:
        friction, bounce, _ = contact(one.material, other.material)
        push_mps = into_mps * (1 + bounce) if into_mps > BOUNCE_MPS else into_mps
        grip_mps = friction * push_mps
        rub_mps = max(-grip_mps, min(dvx * normal_y - dvy * normal_x, grip_mps))
        change_x = push_mps * normal_x + rub_mps * normal_y
        change_y = push_mps * normal_y - rub_mps * normal_x
        one.vx -= change_x * share
        one.vy -= change_y * share
        other.vx += change_x * (1 - share)
        other.vy += change_y * (1 - share)
    return share
