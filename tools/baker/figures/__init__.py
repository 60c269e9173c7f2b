"""The prince, the Drained and the gatekeeper: one rig, posed, clothed and cut out."""

from tools.baker.recipe import Recipe

RECIPES: list[Recipe] = []
