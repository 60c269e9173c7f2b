"""Relics: the offer on the plinths, taking one by staring, and the bell.

A relic is only changes to the tuning (``Rules.tuning_in``). One that brings a rule of its own turns
on a tunable of the ``relic`` group; ``scorching.py`` has those that burn.
"""

from prince.sim import torch
from prince.sim.context import TickContext
from prince.sim.dice import Dice
from prince.sim.events import BellRings, RelicsOffered, RelicTaken
from prince.sim.ground.terrain import in_sight
from prince.sim.ground.walking import within_blade
from prince.sim.states import push
from prince.sim.trig import sign
from prince.sim.world import Arena, Offer
from prince.tuning import ticks

HEIGHT_M = 1.2
"""How far above its floor a relic stands."""

SAME_STOREY_M = 1.3

AT_M = 0.3
"""He stands at a plinth until its middle is this far behind him."""

UNDER_TORCH_M = 1.4
"""The level cone passes over a relic that is nearer than this."""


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


def faced(ctx: TickContext) -> Offer | None:
    """The nearest relic that he faces or stands at. The card names it; a stare takes no other."""
    prince, found = ctx.prince, []
    for one in on_offer(ctx):
        cone, (x, y) = torch.cone_of(prince, ctx.tuning.torch), place(ctx, one)
        dx, dy = x - cone.x, y - cone.y
        if (
            (x - prince.x) * prince.facing >= -AT_M
            and dx * dx + dy * dy <= cone.reach_m * cone.reach_m
            and in_sight(prince.x, cone.y, x, y, torch.blockers(ctx.world, ctx.rules))
        ):
            found.append(one)
    return min(found, key=lambda one: abs(place(ctx, one)[0] - prince.x), default=None)


def update(ctx: TickContext, arena: Arena) -> None:
    """Count the stare at the relic that he faces, and take it when that is long enough."""
    chosen = faced(ctx)
    for one in arena.offers:
        one.light_ticks = one.light_ticks + 1 if one is chosen and _is_stared_at(ctx, one) else 0
    if chosen and stare_share(ctx, chosen) == 1:
        arena.offers = []
        take(ctx, arena, chosen.relic)
        ctx.emit(RelicTaken(chosen.relic, *place(ctx, chosen)))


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


def _is_stared_at(ctx: TickContext, one: Offer) -> bool:
    """One under the torch counts only while he stands, or running past would take it."""
    prince, (x, y) = ctx.prince, place(ctx, one)
    stands_over = prince.torch_up and not prince.vx and abs(x - prince.x) <= UNDER_TORCH_M
    return stands_over or torch.lights(ctx, x, y)


def _refitted(held: float, old_most: float, new_most: float) -> float:
    return min(held + max(new_most - old_most, 0.0), new_most)
