"""What puzzle rooms are built of, and the light of their fires."""

from tools.baker.recipe import Recipe
from tools.baker.things import barriers, firelight, hearths, loads, rigging

RECIPES = tuple(
    Recipe(f"things/{draw.__name__}", draw)
    for draw in (
        barriers.barriers,
        hearths.hearths,
        loads.loads,
        rigging.rigging,
        firelight.blaze,
        firelight.firelight,
    )
)
