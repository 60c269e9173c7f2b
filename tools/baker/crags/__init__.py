"""What the prince climbs and shelters behind on the road, and the gusts between the shelters."""

from collections.abc import Callable
from functools import partial

from tools.baker.crags import faces, pier, shelters
from tools.baker.export import Sheet
from tools.baker.recipe import Recipe

PIECES: dict[str, Callable[[], Sheet]] = {
    "lip": faces.lip,
    "cliff": partial(faces.cliff, 420, 5),
    "bank": partial(faces.cliff, 225, 12),
    "high_wall": partial(faces.wall, 420, 3),
    "low_wall": partial(faces.wall, 225, 8),
    "gateway": faces.gateway,
    "pier": pier.pier,
    "tor": shelters.tor,
    "bothy": shelters.bothy,
    "dolmen": shelters.dolmen,
    "gust": shelters.gust,
    "mist": shelters.mist,
}

RECIPES = tuple(Recipe(f"crags/{name}", draw) for name, draw in PIECES.items())
