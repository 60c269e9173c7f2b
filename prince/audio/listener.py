"""Where he hears from: which place he is in, and how a sound elsewhere reaches him."""

from typing import Final

from prince.audio.catalogue import SHOTS, Rank, Shot
from prince.content.levels.level import Level
from prince.sim.context import Moment
from prince.view.easing import clamp

WIDEST_PAN: Final = 0.8
HALF_HEARD_VIEWS: Final = 0.6  # a sound is at half strength this many view widths away
FAINTEST_NEWS: Final = 0.55
THROUGH_WALLS: Final = 0.4


def air_of(now: Moment) -> str:
    """The ambience of where he is. It goes by what a level has, so a player's own maps get one."""
    return "air_indoors" if now.prince.inside else open_air_of(now.level)


def open_air_of(level: Level) -> str:
    """The ambience of a level, outside its houses."""
    if level.dark:
        return "air_undercroft"
    if level.waves:
        return "air_yard"
    return "air_village" if level.doors else "air_forest"


def footstep_of(now: Moment) -> str:
    """What his feet are on. Under a house's ground floor is stone."""
    if way_in := now.level.entrance(now.prince.inside):
        below = now.prince.y < now.terrain.height(way_in.floor, way_in.x) - 1
        return "step_stone" if below else "step_wood"
    return "step_stone" if now.level.dark else "step_road"


def heard(now: Moment, name: str, x: float, gain: float = 1.0) -> Shot:
    """A sound out in the level. An inside lies apart on the map, so there he hears by its door."""
    prince = now.prince
    views = (x - (now.level.door(prince.inside).x if prince.inside else prince.x)) / (
        now.level.view_width_m
    )
    reach = (THROUGH_WALLS if prince.inside else 1.0) / (1 + (views / HALF_HEARD_VIEWS) ** 2)
    if SHOTS[name].rank is Rank.NEWS:
        reach = max(reach, FAINTEST_NEWS)
    return Shot(name, gain * reach, WIDEST_PAN * clamp(2.5 * views, -1, 1))
