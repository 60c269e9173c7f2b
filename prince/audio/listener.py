"""Positional audio, with the prince as the listener: ambience, ground, gain and pan."""

from typing import Final

from prince.audio.catalogue import SHOTS, Rank, Shot
from prince.content.levels.level import Level
from prince.content.sprites.air import Air
from prince.sim.context import TickContext
from prince.view.easing import clamp

WIDEST_PAN: Final = 0.8
HALF_HEARD_VIEWS: Final = 0.6  # a sound is at half strength this many view widths away
FAINTEST_NEWS: Final = 0.55
THROUGH_WALLS: Final = 0.4


def air_of(ctx: TickContext) -> str:
    """The ambience round the prince. It follows a level's features, so custom maps get one."""
    return "air_indoors" if ctx.prince.inside else open_air_of(ctx.level)


def open_air_of(level: Level) -> str:
    """The ambience of a level, outside its houses."""
    if level.dark:
        return "air_undercroft"
    if level.waves:
        return "air_yard"
    return "air_village" if level.doors else "air_forest"


def footstep_of(ctx: TickContext, air: Air | None = None) -> str:
    """The footstep sound of the ground under the prince. A house's cellar is stone."""
    if air:
        spans = (span.floor for span in (*ctx.level.bridges, *ctx.level.planks))
        on_wood = ctx.prince.on_cart is not None or ctx.prince.floor in spans
        return "step_wood" if on_wood else f"step_{air.footsteps}"
    if way_in := ctx.level.entrance(ctx.prince.inside):
        below = ctx.prince.y < ctx.terrain.height(way_in.floor, way_in.x) - 1
        return "step_stone" if below else "step_wood"
    return "step_stone" if ctx.level.dark else "step_road"


def heard(ctx: TickContext, name: str, x: float, gain: float = 1.0) -> Shot:
    """A sound at x. Interiors lie apart on the map, so indoors the listener is at the door."""
    prince = ctx.prince
    listener_x = ctx.level.door(prince.inside).x if prince.inside else prince.x
    views = (x - listener_x) / ctx.level.view_width_m
    reach = (THROUGH_WALLS if prince.inside else 1.0) / (1 + (views / HALF_HEARD_VIEWS) ** 2)
    if SHOTS[name].rank is Rank.NEWS:
        reach = max(reach, FAINTEST_NEWS)
    return Shot(name, gain * reach, WIDEST_PAN * clamp(2.5 * views, -1, 1))
