"""Turns a person's dyes into the colours of a dye map's 256 values."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Final

import numpy as np
from numpy.typing import NDArray

from prince.content.levels.person import Person
from prince.content.sprites import dye_map
from prince.render.canvas import Colour
from prince.view.easing import mix_colour

Outfit = tuple[tuple[str, Colour], ...]  # dyes by name, in a form that can be a cache's key

LINE: Final[Colour] = (20, 12, 14)
TORCHLIGHT: Final = (1.12, 1.05, 0.94)
SHADE: Final = (0.68, 0.62, 0.68)
FADED: Final[Colour] = (190, 160, 124)
FADED_SHARE: Final = 0.05
WARM: Final[Colour] = (184, 132, 30)
BLUSH: Final[Colour] = (214, 96, 84)
UNDYED: Final[dict[str, Colour]] = {
    "skin": (232, 180, 140),
    "eye": (246, 236, 214),
    "hair": (104, 66, 40),
    "coat": (120, 132, 96),
    "legs": (112, 90, 70),
    "stockings": (190, 176, 148),
    "shoes": (104, 66, 42),
    "belt": (78, 50, 36),
    "linen": (222, 206, 170),
    "trim": (206, 160, 72),
    "metal": (164, 176, 182),
    "wood": (150, 108, 64),
}
SAME_AS: Final = {"sleeves": "coat", "skirt": "coat", "cape": "coat", "hat": "cape"}
# What a stranger may wear: woad, weld, moss, walnut, heather, verdigris and undyed wool.
CLOTHS: Final[tuple[Colour, ...]] = (
    *((74, 112, 158), (204, 162, 66), (104, 134, 80), (140, 96, 62)),
    *((132, 96, 142), (66, 138, 132), (176, 162, 136)),
)
SKINS: Final[tuple[Colour, ...]] = ((236, 188, 150), (206, 148, 104), (160, 108, 74))
HAIRS: Final[tuple[Colour, ...]] = ((92, 58, 38), (198, 156, 84), (176, 172, 164), (54, 42, 42))
EXTRAS: Final = ("apron", "stripes", "vest", "checks", "hoops", "patches", "spots")


def outfit_of(person: Person | None, figure_id: int) -> Outfit:
    """What a figure wears. One of a crowd, or with no dyes given, is dressed by its id."""
    given = tuple(person.dyes.items()) if person else ()
    if person and given and not person.crowd:
        return given
    return (*_stranger(figure_id), *given)


def wash_of(outfit: Outfit) -> Colour:
    """The one colour of a figure that has no dye map: its coat's, warmed more if it is cold."""
    red, _, blue = coat = dict(outfit).get("coat", UNDYED["coat"])
    return mix_colour(coat, WARM, 0.3 if red > blue else 0.7)


@lru_cache(maxsize=64)
def colours_of(outfit: Outfit) -> NDArray[np.float32]:
    """Red, green and blue for each value of a dye map."""
    dyes = UNDYED | dict(outfit)
    for name, other in SAME_AS.items():
        dyes.setdefault(name, dyes[other])
    dyes.setdefault("cheek", mix_colour(dyes["skin"], BLUSH, 0.4))
    line = np.array(LINE, np.float32)
    table = np.tile(line, (256, 1))
    faded = [mix_colour(_showing(region, dyes), FADED, FADED_SHARE) for region in dye_map.REGIONS]
    lit = np.minimum(np.multiply(faded, TORCHLIGHT), 255)
    papers = np.stack([lit, lit * SHADE], axis=1)[:, :, None]
    tones = (papers + (line - papers) * np.array([[0.0], [0.3], [0.6]])).reshape(-1, 3)
    table[dye_map.FIRST : dye_map.FIRST + len(tones)] = tones
    return table


def _showing(region: tuple[str, ...], dyes: Mapping[str, Colour]) -> Colour:
    name = next(name for name in region if name.removesuffix(dye_map.EDGE) in dyes)
    dye = dyes[name.removesuffix(dye_map.EDGE)]
    return mix_colour(dye, LINE, 0.55) if name.endswith(dye_map.EDGE) else dye


@lru_cache(maxsize=256)
def _stranger(figure_id: int) -> Outfit:
    def cloth(turn: int) -> Colour:
        return CLOTHS[(figure_id * 3 + turn) % len(CLOTHS)]

    return (
        *(("coat", cloth(0)), ("skirt", cloth(3)), ("cape", cloth(1)), ("hat", cloth(5))),
        ("skin", SKINS[figure_id % len(SKINS)]),
        ("hair", HAIRS[figure_id % len(HAIRS)]),
        (EXTRAS[figure_id // 2 % len(EXTRAS)], cloth(6)),
    )
