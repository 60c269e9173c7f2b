"""The five houses. Each has three sheets on one pivot: cold, awake and glow."""

from functools import partial

from tools.baker.recipe import Recipe
from tools.baker.scenery.houses import bakehouse, forge, gatehouse, home, waking, well_house
from tools.baker.scenery.houses.facade import cold, glow

HOUSES = {
    "forge": (forge.forge, waking.forge_awake),
    "bakehouse": (bakehouse.bakehouse, waking.bakehouse_awake),
    "well_house": (well_house.well_house, waking.well_house_awake),
    "home": (home.home, waking.home_awake),
    "gatehouse": (gatehouse.gatehouse, waking.gatehouse_awake),
}

RECIPES = tuple(
    recipe
    for name, (draw, awake) in HOUSES.items()
    for recipe in (
        Recipe(f"scenery/house_{name}", partial(cold, draw)),
        Recipe(f"scenery/house_{name}_awake", awake),
        Recipe(f"scenery/house_{name}_glow", partial(glow, draw)),
    )
)
