"""The five houses from within. Each has three sheets on one pivot: rooms, cut and glow."""

from functools import partial

from tools.baker.insides import bakehouse, forge, gatehouse, home, well_house
from tools.baker.insides.lighting import glow, moonlit
from tools.baker.insides.section import cut
from tools.baker.recipe import Recipe
from tools.baker.scenery.houses import HOUSES

INSIDES = {
    "forge": (forge.PLAN, forge.forge),
    "bakehouse": (bakehouse.PLAN, bakehouse.bakehouse),
    "well_house": (well_house.PLAN, well_house.well_house),
    "home": (home.PLAN, home.home),
    "gatehouse": (gatehouse.PLAN, gatehouse.gatehouse),
}

RECIPES = tuple(
    recipe
    for name, (plan, draw) in INSIDES.items()
    for recipe in (
        Recipe(f"insides/{name}", partial(moonlit, draw)),
        Recipe(f"insides/{name}_cut", partial(cut, plan, HOUSES[name][0])),
        Recipe(f"insides/{name}_glow", partial(glow, draw)),
    )
    if recipe.name != "insides/home_glow"  # the weaver never comes home
)
