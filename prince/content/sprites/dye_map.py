"""The format of a dye map: one byte a pixel, which names a region of a figure and its tone.

0 is outside the figure, and 1 is ink. From ``FIRST`` on, each region has ``TONES`` values: lit and
then shaded, each with none, a third and two thirds of ink. The baker and the game both read this.
"""

from typing import Final

OUTSIDE, INK, FIRST = 0, 1, 4
INK_LEVELS: Final = 3
TONES: Final = 2 * INK_LEVELS
EDGE: Final = "_edge"  # ends the name of an optional garment's own lines

REGIONS: Final = tuple(
    tuple(layers.split("/"))
    for layers in (
        *("skin", "cheek/skin", "beard/skin", "spectacles/skin", "eye"),
        *("hair", "ribbon/hair", "hat", "spots/hat", "cape", "checks/cape"),
        *("coat", "vest/coat", "vest_edge/coat"),
        *("hoops/coat", "vest/hoops/coat", "vest_edge/hoops/coat"),
        *("sleeves", "hoops/sleeves", "patches/sleeves", "patches/hoops/sleeves"),
        *("skirt", "apron/skirt", "apron_edge/skirt", "patches/skirt"),
        *("stripes/skirt", "apron/stripes/skirt", "apron_edge/stripes/skirt"),
        *("patches/stripes/skirt", "legs", "patches/legs", "stockings", "shoes"),
        *("belt", "linen", "trim", "metal", "wood"),
    )
)
"""Each region's layers of cloth, outermost first. It shows the first that a person has a dye for.

The order is part of the format: add at the end.
"""

DYE_NAMES: Final = tuple(
    dict.fromkeys(name.removesuffix(EDGE) for region in REGIONS for name in region)
)
