"""The fires that relics make harmful: burning pitch, live coals and the burning glass.

Burns land in pulses, which stagger nobody.
"""

from prince.sim.arena import blast, health
from prince.sim.context import TickContext
from prince.sim.lights import TORCH
from prince.sim.world import Arena, Figure, Pitch, Walker
from prince.tuning import ticks

PULSE_S = 0.5
FLAME_HEIGHT_M = 0.6
"""Feet above this are clear of burning pitch, so it can be jumped."""


def update(ctx: TickContext, arena: Arena) -> None:
    """Let the pitch burn down, and on each pulse hurt whoever is in a fire."""
    tuning = ctx.tuning.relic
    for patch in arena.pitch:
        patch.ticks += 1
    put_out(ctx, arena, [patch for patch in arena.pitch if patch.ticks >= ticks(tuning.pitch_s)])
    if ctx.world.ticks % ticks(PULSE_S):
        return
    for figure in ctx.world.figures:
        if figure.health and blast.is_exposed(figure) and (burn := _burn(ctx, arena, figure)):
            health.wound(ctx, figure, burn * PULSE_S, "fire", -figure.facing)
    if tuning.own_fire_share and in_pitch(ctx, arena, ctx.prince):
        health.hurt(ctx, tuning.pitch_own_burn * tuning.own_fire_share * PULSE_S, "fire")


def put_out(ctx: TickContext, arena: Arena, patches: list[Pitch]) -> None:
    """End these fires."""
    for patch in patches:
        arena.pitch.remove(patch)
        ctx.changed("pitch", patch.id, "out", patch.x, patch.y)


def in_pitch(ctx: TickContext, arena: Arena, walker: Walker) -> bool:
    """Whether somebody stands in burning pitch."""
    reach_m = ctx.tuning.relic.pitch_m
    return any(
        abs(walker.x - patch.x) <= reach_m and abs(walker.y - patch.y) <= FLAME_HEIGHT_M
        for patch in arena.pitch
    )


def _burn(ctx: TickContext, arena: Arena, figure: Figure) -> float:
    tuning = ctx.tuning.relic
    burn = tuning.torch_burn if tuning.torch_burn and TORCH in figure.touched_by else 0.0
    burn += tuning.pitch_burn if in_pitch(ctx, arena, figure) else 0.0
    over_coals = tuning.coals_burn and any(
        brazier.lit and spot.floor == figure.floor and abs(spot.x - figure.x) <= tuning.pitch_m
        for brazier, spot in zip(ctx.world.braziers, ctx.level.braziers, strict=True)
    )
    return burn + (tuning.coals_burn if over_coals else 0.0)
