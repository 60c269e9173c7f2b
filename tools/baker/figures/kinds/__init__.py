"""The kinds of Drained and the villagers' further loops, as listed in clips/kinds.toml."""

from tools.baker.figures.kinds import (
    blind_warden,
    crowns,
    guard,
    lamplighter,
    loops,
    mourner,
    porter,
)

RECIPES = [
    recipe
    for cast in (guard, mourner, lamplighter, porter, blind_warden, crowns, loops)
    for recipe in cast.RECIPES
]
