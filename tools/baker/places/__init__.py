"""The kit that built places are painted with: walls, trim, bays, decor and light."""

from tools.baker.places import low_bays, trim, walls, windows
from tools.baker.recipe import Recipe

RECIPES = (
    Recipe("places/walls", walls.sheet),
    Recipe("places/trim", trim.sheet),
    Recipe("places/low_bays", low_bays.sheet),
    Recipe("places/hall", windows.hall),
    Recipe("places/chapel", windows.chapel),
    Recipe("places/moonlight", windows.moonlight),
)
