"""The kit that built places are painted with: walls, trim, bays, decor and light."""

from tools.baker.places import (
    castle_decor,
    cellar_decor,
    keep,
    lights,
    low_bays,
    nursery,
    trim,
    walls,
    windows,
)
from tools.baker.recipe import Recipe

RECIPES = (
    Recipe("places/walls", walls.sheet),
    Recipe("places/trim", trim.sheet),
    Recipe("places/low_bays", low_bays.sheet),
    Recipe("places/hall", windows.hall),
    Recipe("places/chapel", windows.chapel),
    Recipe("places/moonlight", windows.moonlight),
    Recipe("places/cellar_decor", cellar_decor.sheet),
    Recipe("places/castle_decor", castle_decor.sheet),
    Recipe("places/nursery", nursery.sheet),
    Recipe("places/keep", keep.sheet),
    Recipe("places/lights", lights.sheet),
)
