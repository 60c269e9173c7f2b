"""Finds a room's air among the clips, and names the clips that a built level is painted with."""

from collections.abc import Mapping
from typing import Final

from prince.content.levels.level import Level, Room
from prince.content.sprites.air import AIR_PREFIX, PLAIN_AIR, Air
from prince.content.sprites.clip import Clip

PLAIN_WALL: Final = f"{AIR_PREFIX}stone"
BUILT_KIT: Final = (
    *("built_mass", "built_edge", "built_floor", "built_lane"),
    *(f"built_{of}_{part}" for of in ("timber", "stone") for part in ("deck", "bracket", "rail")),
)
GRATE: Final = {"decor_grate": None, "light_well": (120, 150, 170)}  # its clips, and their tints


def opens_on_day(level: Level) -> bool:
    """Whether daylight shows at a dark level's exit. After a built level the night may go on."""
    return level.dark and level.exit is not None and not (level.next and level.is_built)


def air_clip(room: Room) -> str:
    """The clip that should give a room's back wall and air."""
    return AIR_PREFIX + room.air if room.air else PLAIN_WALL


def wall_clip(room: Room, clips: Mapping[str, Clip]) -> str:
    """That clip, or plain stone if no manifest gives it."""
    return name if (name := air_clip(room)) in clips else PLAIN_WALL


def bays_clip(room: Room) -> str:
    """The optional clip that is repeated along a room, from its ground to its ceiling."""
    return f"{air_clip(room)}_bays"


def light_clip(room: Room) -> str:
    """The optional clip that each bay adds to the light map, such as a window's moonbeam."""
    return f"{air_clip(room)}_light"


def air_of(room: Room, clips: Mapping[str, Clip]) -> Air:
    """A room's air."""
    clip = clips.get(wall_clip(room, clips))
    return (clip and clip.air) or PLAIN_AIR


def room_near(level: Level, x_m: float, y_m: float) -> Room:
    """The room that holds a point, or else the nearest. The level must have one."""
    for room in level.rooms:
        if room.holds(x_m, y_m):
            return room

    def outside_m(room: Room) -> float:
        return max(room.left - x_m, x_m - room.right, room.bottom - y_m, y_m - room.top)

    return min(level.rooms, key=outside_m)
