"""The figures of a wave: their three breeds, gathering in the back lane, and keeping apart."""

from itertools import pairwise
from operator import attrgetter

from prince.sim.arena import score
from prince.sim.context import TickContext
from prince.sim.ground.walking import stride
from prince.sim.states import enter, face_prince, rouse
from prince.sim.world import (
    FRAIL,
    PLAIN,
    RUSH,
    STAGGER,
    STEP_DOWN,
    WANDER,
    Breed,
    Figure,
)
from prince.tuning import TICK_S, BreedTuning, Tuning, ticks

CROWDED_SHARE = 0.6
"""A hunter on another's heels slows to this share of its speed. It never stops: no queue jams."""


def breed_of(wave: int, arrival: int, tuning: BreedTuning) -> Breed:
    """The breed of a wave's Nth arrival, counting from 1."""
    if wave >= tuning.heavy_from and arrival % tuning.heavy_every == 0:
        return Breed.HEAVY
    if wave >= tuning.frail_from and arrival % tuning.frail_every == 0:
        return Breed.FRAIL
    return Breed.PLAIN


def full_health(breed: Breed, tuning: BreedTuning) -> float:
    """The starting health of a breed."""
    if breed is Breed.PLAIN:
        return tuning.plain_health
    return tuning.frail_health if breed is Breed.FRAIL else tuning.heavy_health


def top_mps(breed: Breed, tuning: Tuning) -> float:
    """How fast a breed hunts with the road clear."""
    if breed is PLAIN:
        return tuning.drained.rush_mps
    return tuning.breed.frail_mps if breed is FRAIL else tuning.breed.heavy_mps


def rush_mps(figure: Figure, tuning: Tuning) -> float:
    """How fast a figure is hunting."""
    return top_mps(figure.breed, tuning) * (CROWDED_SHARE if figure.crowded else 1.0)


def gather(ctx: TickContext, figure: Figure) -> None:
    """Shuffle toward the prince along the back lane, and wait a little way off."""
    tuning = ctx.tuning.arena
    face_prince(ctx, figure)
    figure.loop_ticks += 1
    own_m = tuning.gather_m + figure.id % tuning.band * tuning.apart_m
    figure.watching = abs(ctx.prince.x - figure.x) <= own_m
    if not figure.watching:
        stride(ctx, figure, figure.facing * tuning.gather_mps * TICK_S)


def lose_patience(ctx: TickContext, figure: Figure) -> None:
    """If a figure has waited too long uncalled, it steps down with all who stand near it.

    A group is worth a grenade, and that makes calling figures one by one worth the risk.
    """
    tuning = ctx.tuning.arena
    if figure.state is not WANDER or figure.ticks < ticks(tuning.unasked_s):
        return
    for other in ctx.world.figures:
        if other.state is WANDER and abs(other.x - figure.x) <= tuning.band_m:
            enter(ctx, other, STEP_DOWN)


def call(ctx: TickContext, figure: Figure) -> None:
    """Wake a figure by torch or blast. Where calls score, the sooner, the more points."""
    patience = ticks(ctx.tuning.arena.unasked_s)
    points = ctx.tuning.score.call * max(patience - figure.ticks, 0) // patience
    if ctx.world.arena:
        ctx.world.arena.called += 1
    if ctx.mode.scoring == "calls":
        score.award(ctx, points, "called", figure)
    rouse(ctx, figure)


def keep_apart(ctx: TickContext) -> None:
    """Mark each hunter close behind one of its breed, or in the way of one who staggers."""
    rushing = [figure for figure in ctx.world.figures if figure.state is RUSH]
    rushing.sort(key=attrgetter("floor", "breed", "x"))
    apart_m = ctx.tuning.arena.apart_m
    hinder_m = ctx.tuning.arena.hinder_m
    reeling = [one for one in ctx.world.figures if hinder_m and one.state is STAGGER]
    for figure in rushing:
        figure.crowded = False
        for one in reeling:
            if abs(one.x - figure.x) <= hinder_m and abs(one.y - figure.y) <= hinder_m:
                figure.crowded = True
                break
    for left, right in pairwise(rushing):
        alike = (
            left.facing == right.facing and left.breed is right.breed and left.floor == right.floor
        )
        if alike and right.x - left.x < apart_m:
            (left if left.facing > 0 else right).crowded = True
