"""The plan of a bot among standing waves: take a relic, wake some, throw a pot, fight.

Each errand gives way to the fight as soon as it would not be safe.
"""

from msgspec import structs

from prince.bots.vigil import melee, staring, warden_duel
from prince.bots.vigil.foes import Foe, foes_of
from prince.bots.vigil.hands import Hands
from prince.bots.vigil.pots import PotThrower
from prince.bots.vigil.staring import Waker
from prince.sim.arena import relics, scorching
from prince.sim.context import TickContext
from prince.sim.intent import IDLE, TORCH, Intent
from prince.sim.trig import sign
from prince.sim.world import ON_A_LIP, Arena, DrainedState, PrinceState, Role
from prince.tuning import ticks

THINK_EVERY_TICKS = 3
"""With anyone awake, the bot keeps to a choice for this long."""

ERRAND_S = 0.35
"""An errand goes on while the prince could keep at it this long, and still get away."""

PATIENCE_S = 30.0
"""After this long without a place to light a whole group from, the bot settles for one."""

STEP_M = 0.4
GLARE_S = 1.0
"""A torch that burns is held on hunters until they are this long from harming."""


class Watchman:
    """Plays with an ``appetite``: how many it likes to have awake. None is the multiplier's cap.

    It takes the relic on the first plinth, so every appetite gets the same ones.
    """

    def __init__(self, appetite: float | None = None) -> None:
        self._appetite = appetite
        self._hands = Hands()
        self._thrower, self._waker = PotThrower(self._hands), Waker(self._hands)
        self._held = IDLE  # between thoughts, and while a press is on its way
        self._held_until = 0
        self._calm_ticks = 0

    def intent(self, ctx: TickContext, arena: Arena) -> Intent:
        """What to do on the next tick."""
        prince, hands = ctx.prince, self._hands
        hands.observe(ctx)
        self._calm_ticks = 0 if arena.burning or not ctx.mode.oil else self._calm_ticks + 1
        if prince.act in ON_A_LIP:
            return Intent(move=prince.facing)
        if prince.act is not PrinceState.FREE:
            self._held_until = 0
            return IDLE
        if not (prince.grounded or ctx.terrain.covers(prince.floor, prince.x)):
            return IDLE  # off a gallery's end: drop, and catch no lip on the way
        if hands.pending or 0 < self._held_until - ctx.run.tick < THINK_EVERY_TICKS:
            return self._held
        foes = foes_of(ctx)
        intent, way = self._choose(ctx, arena, foes)
        self._held = structs.replace(intent, move=way, pressed=0)
        self._held_until = ctx.run.tick + THINK_EVERY_TICKS * bool(foes)
        return intent

    def _choose(self, ctx: TickContext, arena: Arena, foes: list[Foe]) -> tuple[Intent, int]:
        """An intent, and the way to keep running until its press lands."""
        if foes and foes[0].figure.role is Role.BOSS:
            boss = foes[0].figure
            intent = self._thrower.throw(ctx, foes) or warden_duel.fight(ctx, boss, self._hands)
            return intent, 0 if intent.pressed else intent.move
        errand = self._errand(ctx, arena, foes)
        if not foes or (
            errand and (errand.pressed or melee.is_safe(ctx, foes, errand.move, ERRAND_S))
        ):
            return errand or IDLE, errand.move if errand else 0
        choice = melee.choose(ctx, foes, self._hands)
        if choice is None:
            intent = _glare(ctx, foes) or melee.close_in(ctx, foes)
            intent = IDLE if _is_in_pitch(ctx, arena, intent.move) else intent
            return intent, intent.move
        if choice.button:
            return self._hands.press(ctx, choice.button, choice.toward), choice.way
        return (not choice.way and _glare(ctx, foes)) or Intent(move=choice.way), choice.way

    def _errand(self, ctx: TickContext, arena: Arena, foes: list[Foe]) -> Intent | None:
        if not foes and (offers := relics.on_offer(ctx)):
            return staring.take_relic(ctx, offers[0])
        sleepers = [one for one in ctx.world.figures if one.state is DrainedState.WANDER]
        appetite = self._appetite or ctx.tuning.vigil.most_times
        appetite = 1 if self._calm_ticks > ticks(PATIENCE_S) else appetite
        return (
            _out_of_harm(ctx, arena)
            or (None if foes else self._thrower.go_to_bait(ctx, arena, sleepers, appetite))
            or self._thrower.throw(ctx, foes)
            or self._waker.wake_more(ctx, foes, sleepers, appetite)
            or self._thrower.stand_back(ctx, foes)
        )


def _out_of_harm(ctx: TickContext, arena: Arena) -> Intent | None:
    """Run from a pot in the air, and step out of burning pitch."""
    if ctx.world.pots and ctx.tuning.relic.own_fire_share:
        return Intent(move=-sign(ctx.world.pots[0].vx))
    if _is_in_pitch(ctx, arena, 0):
        patch = min(arena.pitch, key=lambda patch: abs(patch.x - ctx.prince.x))
        return Intent(move=sign(ctx.prince.x - patch.x) or 1)
    return None


def _is_in_pitch(ctx: TickContext, arena: Arena, way: int) -> bool:
    """Whether a step this way would leave the prince in a fire that hurts him."""
    if not (arena.pitch and ctx.tuning.relic.own_fire_share):
        return False
    return scorching.in_pitch(
        ctx, arena, structs.replace(ctx.prince, x=ctx.prince.x + way * STEP_M)
    )


def _glare(ctx: TickContext, foes: list[Foe]) -> Intent | None:
    first, torch = foes[0], ctx.tuning.torch
    if ctx.tuning.relic.torch_burn and first.harm_s > GLARE_S and first.gap_m < torch.reach_m:
        return Intent(held=TORCH, aim=staring.aim_at(first.side, torch.pitch_deg))
    return None
