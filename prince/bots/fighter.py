"""The arena bot, which acts on how soon each hunter can touch the prince.

It swings when the swing will be over before anyone else arrives, rolls out when it will not, and
throws a grenade when one would land on a crowd and not on the prince.
"""

from math import inf
from typing import NamedTuple

from prince.bots import duel, steering
from prince.bots.vigil.watchman import Watchman
from prince.sim import drained
from prince.sim.arena import blast, crowd, grenade, warden
from prince.sim.context import TickContext
from prince.sim.intent import GRENADE, IDLE, JUMP, ROLL, SWORD, TORCH, Intent, aim_steps
from prince.sim.rules import Rules
from prince.sim.states import can_stagger
from prince.sim.trig import sign
from prince.sim.world import Attack, AttackPhase, DrainedState, Figure, PrinceState, Role, Run
from prince.tuning import TICK_S

DANGER_S = 0.12
ROOM_M = 5.0
THROWS_DEG = (-20.0, -10.0, 0.0, 15.0)
THINK_EVERY_TICKS = 12
WORTH_A_GRENADE = 2
GRENADE_RANGE_M = 11.0
CLEARANCE_M = 7.0
"""A hunter nearer than this could run into the grenade while it is still close to the prince."""


class Threat(NamedTuple):
    """A hunter: its side, the time until it can touch, and whether a swing now would hit it."""

    figure: Figure
    side: int
    touch_s: float
    in_cut: bool


class Fighter:
    """Plays an arena with sword, roll and grenades. ``appetite`` is for waves that stand."""

    def __init__(self, appetite: float | None = None) -> None:
        self._watchman = Watchman(appetite)

    def intent(self, run: Run, rules: Rules) -> Intent:
        ctx = TickContext(run, rules)
        if ctx.world.arena and ctx.mode.waves == "standing":
            return self._watchman.intent(ctx, ctx.world.arena)
        if ctx.prince.act is not PrinceState.FREE:
            return IDLE
        hunters = [figure for figure in ctx.world.figures if drained.hunting(figure)]
        if throw := _throw(ctx, hunters):
            return throw
        if hunters and hunters[0].role is Role.BOSS:
            return _face_warden(ctx, hunters[0])
        threats = [t for figure in hunters if (t := _threat(ctx, figure))]
        return _brawl(ctx, sorted(threats, key=lambda threat: threat.touch_s))


def _threat(ctx: TickContext, figure: Figure) -> Threat | None:
    gap_m = abs(figure.x - ctx.prince.x)
    if gap_m > duel.ALERT_M or steering.distance_m(ctx, figure.floor, figure.x) > duel.ALERT_M:
        return None
    speed_mps, idle_s = crowd.rush_mps(figure, ctx.tuning), duel.idle_s(ctx, figure)
    running_s = ctx.tuning.sword.windup_s - idle_s
    top_mps = crowd.top_mps(figure.breed, ctx.tuning)
    touch_s = idle_s + max(gap_m - ctx.tuning.drained.touch_m, 0.0) / top_mps
    in_cut = running_s > 0 and gap_m - speed_mps * running_s <= ctx.tuning.sword.reach_m
    return Threat(figure, sign(figure.x - ctx.prince.x) or ctx.prince.facing, touch_s, in_cut)


def _brawl(ctx: TickContext, threats: list[Threat]) -> Intent:
    prince, sword = ctx.prince, ctx.tuning.sword
    homeward = sign(ctx.level.start.x - prince.x) or 1
    if not threats:
        return _wait(ctx)
    first, grace_s = threats[0], prince.hurt_ticks * TICK_S
    rolls_after = prince.rest_ticks * TICK_S <= sword.swing_s
    last_chance = first.touch_s < sword.windup_s + DANGER_S / 2
    busy_s = sword.swing_s + TICK_S + (0.0 if rolls_after and last_chance else sword.windup_s)
    for side in (first.side, -first.side):
        struck = [t for t in threats if t.side == side and t.in_cut]
        spared = [t for t in threats if t not in struck or not _is_stopped(ctx, t.figure)]
        next_s = min((t.touch_s for t in spared), default=inf)
        in_time = max(first.touch_s, grace_s) > sword.windup_s
        if struck and in_time and max(next_s, grace_s) > busy_s:
            return Intent(move=side, pressed=SWORD)
    behind = [t for t in threats if t.side != first.side]
    if first.touch_s < DANGER_S and grace_s < DANGER_S:
        if prince.rest_ticks == 0:
            return Intent(move=_thinner_side(threats, homeward), pressed=ROLL)
        if first.in_cut and _is_stopped(ctx, first.figure):
            return Intent(move=first.side, pressed=SWORD)
    if not behind or behind[0].touch_s > 2 * sword.swing_s:
        unstoppable = [t for t in threats if not _is_stopped(ctx, t.figure)]
        return Intent(move=-first.side) if unstoppable and unstoppable[0].in_cut else IDLE
    # Caught between two, close on the nearer so as to meet them one at a time.
    return Intent(move=first.side if not first.in_cut else _thinner_side(threats, homeward))


def _is_stopped(ctx: TickContext, figure: Figure) -> bool:
    return can_stagger(figure, ctx.rules) or (figure.health or 0) <= ctx.tuning.arena.sword_damage


def _thinner_side(threats: list[Threat], homeward: int) -> int:
    crowding = sum(threat.side / (1 + threat.touch_s) for threat in threats)
    return -sign(crowding) or homeward


def _wait(ctx: TickContext) -> Intent:
    """With nobody near, back off to throw or, with no grenade ready, call figures one by one."""
    start, prince = ctx.level.start, ctx.prince
    standing = [figure for figure in ctx.world.figures if figure.state is DrainedState.WANDER]
    if steering.distance_m(ctx, start.floor, start.x) > (CLEARANCE_M if standing else ROOM_M / 2):
        return steering.toward(ctx, start.floor, start.x)
    if not standing:
        return IDLE
    side = sign(standing[0].x - prince.x)
    if not grenade.is_ready(ctx.world):
        return Intent(move=side, held=TORCH) if standing[0].light_ticks == 0 else Intent(held=TORCH)
    return Intent(move=-side) if abs(standing[0].x - prince.x) < GRENADE_RANGE_M else IDLE


def _throw(ctx: TickContext, hunters: list[Figure]) -> Intent | None:
    prince = ctx.prince
    if not grenade.is_ready(ctx.world) or ctx.world.ticks % THINK_EVERY_TICKS:
        return None
    for side in (1, -1):
        ahead = [figure for figure in hunters if (figure.x - prince.x) * side > -1]
        if not ahead or any((f.x - prince.x) * side < CLEARANCE_M for f in ahead):
            continue
        for tilt_deg in THROWS_DEG:
            throw_deg = tilt_deg if side > 0 else 180 - tilt_deg
            path, bursts = grenade.forecast(ctx, throw_deg)
            x, _ = path[-1]
            caught = [f for f in ahead if blast.is_exposed(f) and abs(f.x - x) < ROOM_M / 2]
            worth = sum(WORTH_A_GRENADE if f.role is Role.BOSS else 1 for f in caught)
            if bursts and worth >= WORTH_A_GRENADE and abs(x - prince.x) > CLEARANCE_M - 0.5:
                return Intent(aim=aim_steps(throw_deg), pressed=GRENADE)
    return None


def _face_warden(ctx: TickContext, boss: Figure) -> Intent:
    """Dodge each of the Warden's attacks, and strike while he recovers."""
    prince, sword = ctx.prince, ctx.tuning.sword
    side, gap_m = sign(boss.x - prince.x) or 1, abs(boss.x - prince.x)
    left_s = (warden.phase_ticks(ctx, boss) - boss.spear_ticks) * TICK_S
    if boss.spear in (AttackPhase.WINDUP, AttackPhase.THRUST):
        live_in_s = left_s if boss.spear is AttackPhase.WINDUP else 0.0
        in_front = side != boss.facing
        if boss.attack is Attack.SWEEP:
            return Intent(pressed=JUMP) if live_in_s < 2 * DANGER_S else IDLE
        if boss.attack is Attack.CHARGE:
            live_in_s += max(gap_m - warden.BODY_M, 0.0) / ctx.tuning.warden.charge_mps
        return Intent(move=side, pressed=ROLL) if in_front and live_in_s < DANGER_S else IDLE
    if gap_m > sword.reach_m - duel.MARGIN_M:
        return steering.toward(ctx, boss.floor, boss.x)
    return duel.swing_at(ctx, boss)
