"""The sounds of a level's things: one-shots for their changes, and loops for what goes on."""

import math
from collections.abc import Mapping
from typing import Final

from prince.audio.catalogue import Bed, Shot
from prince.audio.listener import heard
from prince.content.levels.level import Level
from prince.sim.context import TickContext
from prince.sim.events import ThingChange
from prince.sim.world import PrinceState
from prince.view.easing import ease

CHANGES: Final[Mapping[str, Mapping[str, str]]] = {
    "brazier": {"lit": "kindle", "out": "snuff", "smashed": "brazier_smash"},
    "pitch": {"lit": "kindle", "out": "snuff"},
    "lantern": {"lit": "lantern"},
    "cart": {
        "gripped": "cart_grip",
        "released": "cart_release",
        "falling": "cart_tip",
        "landed": "crash",
        "lost": "crash",
    },
    "rope": {"smouldering": "singe", "burnt": "rope_snap"},
    "bridge": {"down": "crash"},
    "weight": {"landed": "weight_land"},
    "plate": {"down": "plate_down", "up": "plate_up"},
    "portcullis": {
        "rising": "portcullis_rise",
        "open": "portcullis_open",
        "falling": "portcullis_fall",
        "shut": "portcullis_shut",
    },
    "planks": {"creaking": "planks_creak", "broken": "splinter"},
    "barred_door": {"broken": "splinter"},
}
"""The sound of each change, by the kind of thing and then by what it changed to."""

RINGING: Final = {"bell": "bell_land", "chandelier": "chandelier_land"}  # over a weight's thud
DOWN_A_PIT: Final = 0.35
FIRE_HEARD_M: Final = 9.0
ACTION_LOOPS: Final = ("smoulder", "cart_roll")


def shots_of_change(change: ThingChange, ctx: TickContext) -> list[Shot]:
    """The sounds of one change."""
    name = CHANGES.get(change.kind, {}).get(change.to)
    names = [name] if name else []
    if change.kind == "weight" and (rings := RINGING.get(ctx.level.weights[change.id].clip)):
        names.append(rings)
    gain = DOWN_A_PIT if change.to == "lost" else 1.0
    return [heard(ctx, name, change.x, gain) for name in names]


def beds_of_things(ctx: TickContext, moved: bool) -> dict[str, Bed]:
    """The nearest fire's crackle, the hottest knot's fizz, and a hauled cart's wheels.

    ``moved`` is whether the prince walked in this tick.
    """
    world, level, prince, beds = ctx.world, ctx.level, ctx.prince, {}
    burning = [
        (math.hypot(spot.x - prince.x, level.floors[spot.floor].height(spot.x) - prince.y), spot.x)
        for spot, brazier in zip(level.braziers, world.braziers, strict=False)
        if brazier.lit
    ]
    for patch in world.arena.pitch if world.arena else ():
        burning.append((math.hypot(patch.x - prince.x, patch.y - prince.y), patch.x))
    if level.beacon and ctx.run.ending == "beacon":
        burning.append((0.0, level.beacon.x))
    if burning and (nearest := min(burning))[0] < FIRE_HEARD_M:
        beds["crackle"] = Bed(ease(FIRE_HEARD_M, 0, nearest[0]), _pan(ctx, nearest[1]))
    ropes = zip(level.ropes, world.ropes, strict=False)
    if hot := [(rope.heat, knot.x) for knot, rope in ropes if rope.heat and not rope.burnt]:
        heat, x = max(hot)
        beds["smoulder"] = Bed(0.3 + 0.7 * heat, _pan(ctx, x))
    if prince.act is PrinceState.HAUL and moved:
        beds["cart_roll"] = Bed(1.0, 0.2 * prince.facing)
    return beds


def heard_of_things(level: Level) -> list[str]:
    """Every sound that a level's things can make."""
    uses = (
        (level.braziers, (*CHANGES["brazier"].values(), "crackle")),
        (level.beacon or level.plinths, ("kindle", "snuff", "crackle")),
        (any(slot.kind == "lamplighter" for slot in level.slots), CHANGES["lantern"].values()),
        (level.carts, (*CHANGES["cart"].values(), "cart_roll")),
        (level.ropes, (*CHANGES["rope"].values(), "smoulder")),
        (level.bridges, CHANGES["bridge"].values()),
        (level.weights, (*CHANGES["weight"].values(), *RINGING.values())),
        (level.plates, CHANGES["plate"].values()),
        (level.portcullises, CHANGES["portcullis"].values()),
        (level.planks, CHANGES["planks"].values()),
        (level.barred_doors, CHANGES["barred_door"].values()),
    )
    return [name for has, names in uses if has for name in names]


def _pan(ctx: TickContext, x: float) -> float:
    return heard(ctx, "kindle", x).pan
