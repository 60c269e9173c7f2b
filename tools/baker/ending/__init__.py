"""The two endings. Every sheet is a mask, which the game colours with moonlight or firelight."""

from tools.baker.ending import distances, foregrounds
from tools.baker.recipe import Recipe

RECIPES = (
    Recipe("ending/overlook", distances.overlook),
    Recipe("ending/valley", distances.valley),
    Recipe("ending/foregrounds", foregrounds.foregrounds),
    Recipe("ending/blaze", foregrounds.blaze),
)
