"""The road into the valley: a fir forest, what stands beside the way, and the heath beyond."""

from collections.abc import Callable
from functools import partial

from tools.baker.export import Sheet
from tools.baker.forest import heath, trees, wayside
from tools.baker.recipe import Recipe

PIECES: dict[str, Callable[[], Sheet]] = {
    "far_firs": trees.far_firs,
    "grove_1": partial(trees.grove, 2),
    "grove_2": partial(trees.grove, 7),
    "great_fir_1": partial(trees.great_fir, 4),
    "great_fir_2": partial(trees.great_fir, 11),
    "great_oak": trees.great_oak,
    "canopy_1": partial(trees.canopy, 1),
    "canopy_2": partial(trees.canopy, 5),
    "moonbeams": trees.moonbeams,
    **{f"milestone_{miles}": partial(wayside.milestone, miles) for miles in (1, 2, 3)},
    "wagon": wayside.wagon,
    "toll_post": wayside.toll_post,
    "bracken": heath.bracken,
    "moor": heath.moor,
    "thorn_1": partial(heath.thorn, 3),
    "thorn_2": partial(heath.thorn, 8),
    "standing_stones": heath.standing_stones,
    "tussocks": heath.tussocks,
    "first_roofs": heath.first_roofs,
}

RECIPES = tuple(Recipe(f"forest/{name}", draw) for name, draw in PIECES.items())
