"""The gatehouse yard: its sky, its walls, the ruins beyond them and the timber fought on.

It is built from the valley's kit, but at 80 pixels to the metre, which is one to one on screen.
"""

from collections.abc import Callable
from functools import partial

from tools.baker.export import Sheet
from tools.baker.recipe import Recipe
from tools.baker.yard import hangings, ruins, scaffold, sky, walls

PIECES: dict[str, Callable[[], Sheet]] = {
    "sky": sky.sky,
    "castle": ruins.castle,
    "hall": ruins.hall,
    "trebuchet": ruins.trebuchet,
    "gatehouse": walls.gatehouse,
    "curtain_west": partial(walls.curtain, 3, breach_px=-250),
    "curtain_east": partial(walls.curtain, 8, breach_px=150),
    "corner_tower": walls.corner_tower,
    "end_wall": walls.end_wall,
    "banner": hangings.banner,
    "pennant": hangings.pennant,
    "cage": hangings.cage,
    "arms": hangings.arms,
    "flight": scaffold.flight,
    "post": scaffold.post,
    "rail": scaffold.rail,
    "hoist": scaffold.hoist,
    "bridge": partial(scaffold.deck, 5.0),
    "gallery": partial(scaffold.deck, 9.5),
    "lookout": partial(scaffold.deck, 7.0),
    "palisade": scaffold.palisade,
    "pane_tall": partial(scaffold.pane, 2.6),
    "pane_hung": partial(scaffold.pane, 2.0),
}

RECIPES = tuple(Recipe(f"yard/{name}", draw) for name, draw in PIECES.items())
