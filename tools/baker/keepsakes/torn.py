"""The keepsakes of torn pages: one sheet for each writer, and one thing for each text."""

from collections.abc import Callable, Mapping
from functools import partial

from tools.baker.export import Sheet, Tag
from tools.baker.keepsakes import torn_bakehouse, torn_forge, torn_well_house
from tools.baker.keepsakes.block import Block
from tools.baker.recipe import Recipe

HOUSES = {
    "forge": torn_forge.DRAWINGS,
    "bakehouse": torn_bakehouse.DRAWINGS,
    "well_house": torn_well_house.DRAWINGS,
}


def sheet(drawings: Mapping[str, Callable[[Block], None]]) -> Sheet:
    """One house's things, tagged keepsake_ID after the texts in levels/pages.toml."""
    tags = []
    for text_id, draw in drawings.items():
        block = Block()
        draw(block)
        tags.append(Tag(f"keepsake_{text_id}", [block.frame()]))
    return Sheet(tags, dither=False)


RECIPES = tuple(
    Recipe(f"keepsakes/torn_{house}", partial(sheet, drawings))
    for house, drawings in HOUSES.items()
)
