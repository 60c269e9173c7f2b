"""The valley: its sky, the strips that repeat, the props placed in Tiled, houses and gate.

`plants`, `masonry`, `timber` and `fittings` are the kit that all of them are built from.
"""

from collections.abc import Callable
from functools import partial

from tools.baker.export import Sheet
from tools.baker.recipe import Recipe
from tools.baker.scenery import gate, houses, landmarks, props, sky, strips

STRIPS: dict[str, Callable[[], Sheet]] = {
    "far_ridge": strips.far_ridge,
    "pine_bowl": strips.pine_bowl,
    "far_roofs": strips.far_roofs,
    "terrace": strips.terrace,
    "fog_far": partial(sky.fog_bank, 1350, 100, 30, "#8fb9c0", 0.55),
    "fog_low": partial(sky.fog_bank, 1220, 70, 34, "#8fb9c0", 0.46),
    "lane_ground": strips.lane_ground,
    "road": strips.road,
    "foreground": strips.foreground,
}
PIECES: dict[str, Callable[[], Sheet]] = {
    "sky": sky.sky,
    "castle": landmarks.castle,
    "windmill": landmarks.windmill,
    "chapel": landmarks.chapel,
    "tree_1": partial(props.field_tree, 5),
    "tree_2": partial(props.field_tree, 12),
    "tree_3": partial(props.field_tree, 23),
    "old_oak": props.old_oak,
    "bough_1": partial(props.bough, 3),
    "bough_2": partial(props.bough, 21),
    "lantern_post": props.lantern_post,
    "signpost": props.signpost,
    "fence": props.lane_fence,
    "shrine": props.shrine,
    "cart": props.cart,
    "graves": props.graves,
    "washing_line": props.washing_line,
    "scarecrow": props.scarecrow,
    "gibbet": props.gibbet,
    "gate_back": gate.gate_back,
    "gate_bars": gate.gate_bars,
    "gate_front": gate.gate_front,
}

RECIPES = (
    *(Recipe(f"scenery/{name}", draw) for name, draw in (STRIPS | PIECES).items()),
    *houses.RECIPES,
)
