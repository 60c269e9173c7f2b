"""The clips that each of a level's things is drawn with."""

from collections.abc import Callable
from typing import Final

from prince.content.levels.level import Level

SIZES_M: Final[dict[str, tuple[float, float]]] = {
    "brazier": (0.6, 1.0),
    "brazier_smashed": (1.2, 0.3),
    "beacon": (2.0, 2.4),
    "trough": (1.5, 0.7),
    "cask_cart": (1.4, 1.9),
    "weight": (1.0, 1.0),
    "bell": (1.2, 1.2),
    "chandelier": (3.2, 0.5),
    "cradle": (1.2, 0.8),
    "cradle_open": (1.2, 0.8),
    "portcullis": (0.8, 0.5),
    "portcullis_foot": (0.8, 0.5),
    "portcullis_lintel": (1.2, 0.6),
    "barred_door": (1.0, 3.0),
    "muster": (1.5, 2.6),
    "blaze": (0.4, 0.6),
    "plinth": (0.5, 0.84),
}
"""The width and height of the stand-in for each clip that stands on its pivot."""

TILES_M: Final[dict[str, tuple[float, float]]] = {
    **dict.fromkeys(("plate_edge", "planks", "bridge", "grille"), (0.5, 0.15)),
    "rope": (0.5, 0.05),
    "chain": (1.0, 0.05),
    "chain_link": (0.2, 0.05),
}
"""The same, for the tiles, which point right from their pivots."""

MARKS_M: Final[dict[str, float]] = {
    "relic": 0.5,
    "knot": 0.4,
    "handle": 0.15,
    "pip": 0.2,
    "pip_empty": 0.08,
}
"""The side of the stand-in for each mark, which is centred on its pivot."""

TRIMMINGS: Final = (
    *("brazier_coals", "beacon_coals", "cask_cart_wheel", "knot_ring", "knot_embers", "pulley"),
    *("plate", "plate_end", "planks_stub", "plank_shard", "bridge_hinge", "barred_door_burst"),
    "plinth_shutter",
)
"""The clips that nothing stands in for."""

FIRELIGHT: Final = ("firelight_glow", "firelight_warm", "firelight_haze", "firelight_reach")
PIPS: Final = ("pip", "pip_empty")


def relic_clip(relic: str, has: Callable[[str], bool]) -> str:
    """A relic's own clip, or the casket that stands for one with none."""
    return name if has(name := f"relic_{relic}") else "relic"


def thing_clips(level: Level) -> list[str]:
    """Every clip that drawing this level's things asks for."""
    kindles = level.braziers or any(slot.kind == "lamplighter" for slot in level.slots)
    uses = (
        (kindles, FIRELIGHT),
        (level.windlass, ("handle",)),
        (level.braziers, ("brazier", "brazier_coals", "brazier_smashed", "blaze", "handle")),
        (level.beacon, ("beacon", "beacon_coals", "handle")),
        (level.trough, ("trough", "handle")),
        (level.curios, ("cradle", "cradle_open", "handle")),
        (level.carts, ("cask_cart", "cask_cart_wheel", "lip", "handle", *PIPS)),
        (level.weights, (*(hung.clip for hung in level.weights), *PIPS)),
        (level.ropes, ("rope", "knot", "knot_ring", "knot_embers", "pulley", "blaze")),
        (level.bridges, ("bridge", "bridge_hinge")),
        (level.planks, ("planks", "planks_stub", "plank_shard", *PIPS)),
        (level.plates, ("plate", "plate_edge", "plate_end", "chain", "chain_link", "pulley")),
        (level.plates, PIPS),
        (level.portcullises, ("portcullis", "portcullis_foot", "portcullis_lintel")),
        (level.barred_doors, ("barred_door", "barred_door_burst", "plank_shard")),
        (any(wall.material == "bars" for wall in level.walls), ("grille",)),
        (level.muster, ("muster",)),
        (level.plinths, ("plinth", "plinth_shutter", "relic", "blaze", *FIRELIGHT)),
        (level.waves, ("blaze",)),
    )
    return [name for has, names in uses if has for name in names]
