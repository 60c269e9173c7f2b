"""Corpses. One that lies still is packed into nine bytes and no longer simulated."""

import struct
from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from prince.sim import torch
from prince.sim.context import TickContext
from prince.sim.physics.objects import Corpse
from prince.sim.rules import Rules
from prince.sim.world import BUILDS, DOWNED, Breed, Figure, Role
from prince.tuning import ticks

RECORD = struct.Struct("<iiB")
CM_PER_M = 100
RADIUS_M = 0.25
MASS_KG = 45.0
SETTLE_S = 1.5
"""A figure stays a figure this long after it goes down, while it is seen to fall."""

LONGEST_FLIGHT_S = 8.0


class Armed(StrEnum):
    """Those whose corpses differ from their breed's."""

    GUARD = "guard"


Sort = Breed | Role | Armed
_SORTS: tuple[Sort, ...] = (*Breed, Role.BOSS, Armed.GUARD)
LOOKS = len(_SORTS) * BUILDS * 2


class CorpseLook(NamedTuple):
    """Who a corpse was. The only role among the sorts is ``Role.BOSS``."""

    sort: Sort
    build: int
    facing: int


def look_of(figure: Figure, rules: Rules | None = None) -> int:
    """A figure's look as one byte. Only the ``rules`` can say that it is a guard."""
    guard = rules is not None and rules.behaviour_of(figure) == "guard"
    armed = Role.BOSS if figure.role is Role.BOSS else Armed.GUARD if guard else None
    sort = _SORTS.index(armed or figure.breed)
    return (sort * BUILDS + figure.build) * 2 + (figure.facing > 0)


def unpack_look(look: int) -> CorpseLook:
    """The inverse of ``look_of``."""
    sort, build = divmod(look // 2, BUILDS)
    return CorpseLook(_SORTS[sort], build, 1 if look % 2 else -1)


def record(x: float, y: float, look: int) -> bytes:
    """One settled corpse, lying on the ground at x, y."""
    return RECORD.pack(round(x * CM_PER_M), round(y * CM_PER_M), look)


def settled(packed: bytes) -> Iterator[tuple[float, float, CorpseLook]]:
    """The x, y and look of each packed corpse, oldest first."""
    for x_cm, y_cm, look in RECORD.iter_unpack(packed):
        yield x_cm / CM_PER_M, y_cm / CM_PER_M, unpack_look(look)


def loosen(ctx: TickContext, figure: Figure) -> Corpse:
    """Replace a dead figure with a body that can be thrown. The body keeps the figure's id."""
    figure.facing = -figure.blow
    corpse = Corpse(
        id=figure.id,
        x=figure.x,
        y=torch.middle_y(figure.y, figure.lane, ctx.tuning),
        radius_m=RADIUS_M,
        mass_kg=MASS_KG,
        material="leather",
        look=look_of(figure, ctx.rules),
    )
    ctx.world.figures.remove(figure)
    ctx.world.bodies.append(corpse)
    return corpse


def update(ctx: TickContext) -> None:
    """Pack the figures and thrown bodies that have come to rest."""
    world, settle_ticks = ctx.world, ticks(SETTLE_S)
    for figure in list(world.figures):
        if figure.state is DOWNED and figure.ticks >= settle_ticks:
            world.figures.remove(figure)
            world.corpses += record(figure.x, figure.y, look_of(figure, ctx.rules))
    for body in list(world.bodies):
        if isinstance(body, Corpse) and (body.asleep or body.ticks >= ticks(LONGEST_FLIGHT_S)):
            world.bodies.remove(body)
            floor = ctx.terrain.landing(body.x, body.y, body.x, ctx.terrain.lowest_y, stairs=False)
            if floor is not None:
                world.corpses += record(body.x, ctx.terrain.height(floor, body.x), body.look)
