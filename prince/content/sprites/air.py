"""An air: the colours and sounds of a room. It is cosmetic, so the rules never see it.

The air of a room is the ``air`` table of the clip ``air_NAME``, whose picture is the room's back
wall. So it is checked, packed, overridden by a mod and reloaded exactly as art is.
"""

from typing import Final, Literal, get_args

from msgspec import Struct

from prince.content.table import Table, as_colour

AIR_PREFIX: Final = "air_"
AMBIENCES: Final = (
    *("air_undercroft", "air_indoors", "air_village", "air_forest", "air_yard"),
    *("air_water", "air_hall", "air_chapel", "air_nursery", "wind", "gale"),
)
ODD_SOUNDS: Final = ("drip", "timber", "owl")
Footsteps = Literal["stone", "wood", "road"]
Galleries = Literal["timber", "stone"]
Rgb = tuple[int, int, int]


class Air(Struct, frozen=True):
    """``light`` lies along the floors and ``shade`` far above them. ``stone`` tints the walls.

    ``ambience`` holds loops and their gains. The sound ``now_and_then`` comes about ``every_s``.
    An air that ``hides`` shows a figure only in the torch's light.
    """

    light: Rgb = (92, 122, 138)
    shade: Rgb = (26, 40, 58)
    stone: Rgb = (255, 255, 255)
    fog: float = 0.6
    outdoors: bool = False
    hides: bool = False
    galleries: Galleries = "timber"
    footsteps: Footsteps = "stone"
    ambience: tuple[tuple[str, float], ...] = (("air_undercroft", 1.0),)
    now_and_then: str | None = None
    every_s: float = 8.0
    music: float = 1.0


PLAIN_AIR: Final = Air()


def read_air(table: Table) -> Air | None:
    """The air that a clip's ``air`` table gives, or None if the table is empty."""
    if not table.names():
        return None
    plain, loops = PLAIN_AIR, table.table("ambience")
    gains = tuple((name, loops.number(name, 0.0, 0, 1)) for name in AMBIENCES)
    loops.close("loop")
    air = Air(
        light=table.read("light", as_colour, plain.light),
        shade=table.read("shade", as_colour, plain.shade),
        stone=table.read("stone", as_colour, plain.stone),
        fog=table.number("fog", plain.fog, 0, 1),
        outdoors=table.flag("outdoors", plain.outdoors),
        hides=table.flag("hides", plain.hides),
        galleries=table.choice("galleries", get_args(Galleries), plain.galleries),
        footsteps=table.choice("footsteps", get_args(Footsteps), plain.footsteps),
        ambience=tuple(loop for loop in gains if loop[1]) if loops.names() else plain.ambience,
        now_and_then=table.choice("now_and_then", ODD_SOUNDS, None),
        every_s=table.number("every_s", plain.every_s, 0.5, 600),
        music=table.number("music", plain.music, 0, 1),
    )
    table.close()
    return air
