"""Dawn: the one picture in the game with a warm sky."""

from tools.baker.dawn import valley
from tools.baker.recipe import Recipe

RECIPES = (Recipe("dawn/sky", valley.sunrise),)
