"""The undercroft's geometry, as it was when its rooms were painted as whole pictures.

`painted.tmj` is that map, frozen. Old saves and mods still hold it, and draw these pictures.
Points are pixels at 100 to the metre, with y down from height 0.
"""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from tools.baker.ink import Array

LEVEL = Path(__file__).with_name("painted.tmj")
HEIGHT_ZERO_PX = 1000


@dataclass(frozen=True)
class Plan:
    """Floors run left to right. A slot is the two ends of the stretch that its figure walks."""

    floors: list[Array]
    stairs: list[Array]
    walls: list[Array]
    slots: list[tuple[complex, complex]]

    def ground(self, xs: Array, pit_px: float) -> Array:
        """The y of the lowest thing to stand on at each x, or `pit_px` where there is none."""
        heights = [
            np.interp(xs, line.real, line.imag, -np.inf, -np.inf)
            for line in (*self.floors, *(flight + 14j for flight in self.stairs))
        ]
        lowest = np.max(heights, axis=0)
        return np.where(np.isfinite(lowest), lowest, pit_px)


def at(x_m: float, y_m: float) -> complex:
    """A place in the level, in pixels."""
    return complex(x_m * 100, -y_m * 100)


def read_plan() -> Plan:
    """The plan of the frozen map."""
    layers = json.loads(LEVEL.read_bytes())["layers"]
    plan = Plan([], [], [], [])
    for thing in next(layer for layer in layers if layer["name"] == "play")["objects"]:
        z = complex(thing["x"], thing["y"] - HEIGHT_ZERO_PX)
        line = np.array([z + complex(p["x"], p["y"]) for p in thing.get("polyline", ())])
        given = {p["name"]: p["value"] for p in thing.get("properties", ())}
        match thing["type"]:
            case "floor":
                plan.floors.append(np.sort(line))
            case "stairs":
                plan.stairs.append(np.sort(line))
            case "wall":
                plan.walls.append(line)
            case "slot":
                left, right = (100 * given.get(f"pace_{side}_m", 0) for side in ("left", "right"))
                plan.slots.append((z - left, z + right))
    return plan
