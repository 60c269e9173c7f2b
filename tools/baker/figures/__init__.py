"""The prince, the Drained, the gatekeeper and the Warden: one rig, posed, clothed and cut out.

A `Pose` is solved into a `Skeleton`, a costume hangs strands of cloth on it, and a `Clip` plays
both through time. To add a clip, write its motion beside the figure's others, list it in a sheet
there, and give it a table in clips/. To add a figure, write a `Costume` and reuse any motions.
"""

from tools.baker.figures import (
    breeds,
    drained,
    gatekeeper,
    join_sheets,
    pages,
    prince,
    prince_stairs,
    warden,
)
from tools.baker.figures.colour import lunges, people
from tools.baker.figures.moves import prince_hauling, prince_move_sheets

RECIPES = [
    recipe
    for cast in (prince, prince_stairs, drained, breeds, gatekeeper, warden, pages, join_sheets)
    for recipe in cast.RECIPES
]
RECIPES += [*prince_move_sheets.RECIPES, *people.RECIPES, *lunges.RECIPES]
RECIPES += prince_hauling.RECIPES
