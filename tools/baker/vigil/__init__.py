"""The vigil: its cloister, and the relics on its plinths."""

from tools.baker.recipe import Recipe
from tools.baker.vigil import cloister, relics

RECIPES = (
    Recipe("vigil/cloister", cloister.sheet),
    Recipe("vigil/relics", relics.sheet),
)
