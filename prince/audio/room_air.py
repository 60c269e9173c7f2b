"""The ambience of a level with rooms: each air's mix of loops, cross-faded at doorways."""

from collections.abc import Mapping
from typing import Final

from prince.content.levels.level import Level
from prince.content.sprites.air import Air
from prince.content.sprites.clip import Clip
from prince.sim.context import TickContext
from prince.sim.world import Walker
from prince.view.clips.airs import air_of, room_near
from prince.view.easing import approach

CROSS_FADE_S: Final = 1.8
ABOVE_FEET_M: Final = 0.5


class RoomAir:
    """``air`` is the one round the prince, or None in a level that is not built."""

    def __init__(self) -> None:
        self.clips: Mapping[str, Clip] = {}
        self.air: Air | None = None
        self.gains: dict[str, float] = {}

    def observe(self, ctx: TickContext, cut: bool) -> None:
        """Move on by one tick. After a ``cut`` there is no fade."""
        self.air = self.round(ctx.prince, ctx.level)
        wanted = dict(self.air.ambience) if self.air else {}
        faded = {
            name: approach(self.gains.get(name, 0.0), wanted.get(name, 0.0), CROSS_FADE_S)
            for name in self.gains | wanted
        }
        self.gains = wanted if cut else {name: gain for name, gain in faded.items() if gain}

    def round(self, walker: Walker, level: Level) -> Air | None:
        """The air where somebody stands."""
        if not level.is_built:
            return None
        return air_of(room_near(level, walker.x, walker.y + ABOVE_FEET_M), self.clips)


def sounds_of_airs(level: Level, clips: Mapping[str, Clip]) -> list[str]:
    """Every sound that a level's airs can play."""
    names = []
    for air in (air_of(room, clips) for room in level.rooms if level.is_built):
        names += [*dict(air.ambience), f"step_{air.footsteps}", *filter(None, [air.now_and_then])]
        names += ["step_wood", "shuffle"]
    return names
