"""Relics: the offer on the plinths, taking one by staring, and the bell.

A relic is only changes to the tuning (``Rules.tuning_in``). One that brings a rule of its own turns
on a tunable of the ``relic`` group; ``scorching.py`` has those that burn.
"""

from prince.sim import torch
from prince.sim.context import TickContext
from prince.sim.dice import Dice
from prince.sim.events import BellRings, RelicsOffered, RelicTaken
from prince.sim.ground.walking import within_blade
from prince.sim.states import push
from prince.sim.trig import sign
from prince.sim.world import Arena, Offer
from prince.tuning import ticks

HEIGHT_M = 1.2
"""How far above its floor a relic stands."""

SAME_STOREY_M = 1.3


def offer(ctx: TickContext, arena: Arena) -> None:
    """Stand a relic that the prince does not hold on each plinth, in place of any still there."""
    dice = Dice.keyed(ctx.run.seed, f"relics after wave {arena.wave}")
    free = [name for name in dice.shuffled(sorted(ctx.rules.relics)) if name not in arena.relics]
    arena.offers = [Offer(name, at) for at, name in enumerate(free[: len(ctx.level.plinths)])]
    if arena.offers:
        ctx.emit(RelicsOffered([one.relic for one in arena.offers]))


def on_offer(ctx: TickContext) -> list[Offer]:
    """The relics that can be taken now. None can while the oil burns, or a fight would pick one."""
    arena = ctx.world.arena
    if arena is None or arena.burning:
        return []
    return [one for one in arena.offers if one.relic in ctx.rules.relics]


def place(ctx: TickContext, one: Offer) -> tuple[float, float]:
    """The point that the cone must cover."""
    plinth = ctx.level.plinths[one.plinth]
    return plinth.x, ctx.level.height(plinth) + HEIGHT_M


def stare_share(ctx: TickContext, one: Offer) -> float:
    """How near a relic is to being taken, from 0 to 1."""
    return min(one.light_ticks / ticks(ctx.tuning.vigil.relic_stare_s), 1.0)


def update(ctx: TickContext, arena: Arena) -> None:
    """Only the nearest relic in the cone is being stared at."""
    lit = [one for one in on_offer(ctx) if torch.lights(ctx, *place(ctx, one))]
    nearest = min(lit, key=lambda one: abs(place(ctx, one)[0] - ctx.prince.x), default=None)
    for one in arena.offers:
        one.light_ticks = one.light_ticks + 1 if one is nearest else 0
    if nearest and stare_share(ctx, nearest) == 1:
        arena.offers = []
        take(ctx, arena, nearest.relic)
        ctx.emit(RelicTaken(nearest.relic, *place(ctx, nearest)))


def take(ctx: TickContext, arena: Arena, name: str) -> None:
    """Hold a relic. Room that it adds for oil or health comes filled."""
    was = ctx.tuning
    arena.relics.append(name)
    now = ctx.tuning = ctx.rules.tuning_in(ctx.world)
    if ctx.mode.oil:
        arena.oil_s = _refitted(arena.oil_s, was.vigil.oil_s, now.vigil.oil_s)
    ctx.prince.health = _refitted(ctx.prince.health, was.arena.health, now.arena.health)


def ring_bell(ctx: TickContext) -> None:
    """As a roll begins, stagger the hunters near the prince away from him."""
    prince, reach_m = ctx.prince, ctx.tuning.relic.bell_m
    ctx.emit(BellRings(prince.x, prince.y, reach_m))
    for figure in ctx.world.figures:
        near = abs(figure.x - prince.x) <= reach_m and abs(figure.y - prince.y) <= SAME_STOREY_M
        if near and within_blade(ctx, figure):
            push(ctx, figure, sign(figure.x - prince.x) or -prince.facing)


def _refitted(held: float, old_most: float, new_most: float) -> float:
    return min(held + max(new_most - old_most, 0.0), new_most)
