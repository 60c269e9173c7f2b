"""The keepsakes and near misses: one sheet for each writer, and a pair of things for each text.

Both sorts are made on the same block from the same wares, so no picture tells which is which.
Torn pages have no near miss, and their keepsakes are in `torn`.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from tools.baker.export import Sheet, Tag
from tools.baker.keepsakes import bakehouse, forge, gatehouse, torn, well_house
from tools.baker.keepsakes.block import Block
from tools.baker.recipe import Recipe

SORTS = ("keepsake", "near_miss")
HOUSES = {
    "forge": forge.DRAWINGS,
    "bakehouse": bakehouse.DRAWINGS,
    "well_house": well_house.DRAWINGS,
    "gatehouse": gatehouse.DRAWINGS,
}


def sheet(drawings: Mapping[str, Sequence[Callable[[Block], None]]]) -> Sheet:
    """One house's things, tagged SORT_ID after the texts in levels/pages.toml."""
    tags = []
    for text_id, pair in drawings.items():
        for sort, draw in zip(SORTS, pair, strict=True):
            block = Block()
            draw(block)
            tags.append(Tag(f"{sort}_{text_id}", [block.frame()]))
    return Sheet(tags, dither=False)


RECIPES = (
    tuple(
        Recipe(f"keepsakes/{house}", partial(sheet, drawings)) for house, drawings in HOUSES.items()
    )
    + torn.RECIPES
)
