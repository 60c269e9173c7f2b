"""Tips an unaimed torch down onto a figure that stands too near for it.

The rules light a figure by its middle, and the level cone passes over the middle of one that is
close, though it is seen to fall on its head. Only the intent's aim changes, and a replay holds it.
"""

from math import atan2, degrees
from typing import Final

from msgspec import structs

from prince.content.levels.level import Wall
from prince.sim import torch
from prince.sim.behaviours import mourner
from prince.sim.intent import TORCH, Intent, aim_steps
from prince.sim.rules import Rules
from prince.sim.world import DrainedState, World

HEAD_M: Final = 0.6  # over the middle
INSIDE_SHARE: Final = 0.5  # how far the middle is put from the cone's axis to its edge


def tipped(intent: Intent, world: World, rules: Rules) -> Intent:
    """What to send for this intent. Any aim of the player's own is left alone."""
    prince, tuning = world.prince, rules.tuning_in(world)
    unaimed = intent.held & TORCH and intent.aim is None and not intent.climb
    if not unaimed or rules.mode_of(world).waves == "arriving" or intent.move == -prince.facing:
        return intent
    walls = torch.blockers(world, rules)
    level = torch.cone_from(prince.x, prince.y, prince.facing, tuning.torch.pitch_deg, tuning.torch)
    if _has_a_purpose(level, walls, world, rules):
        return intent
    sleepers = (figure for figure in world.figures if figure.state is DrainedState.WANDER)
    for figure in sorted(sleepers, key=lambda figure: abs(figure.x - prince.x)):
        x, y = figure.x, torch.middle_y(figure.y, figure.lane, tuning)
        if level.covers(x, y, walls):
            break
        if level.covers(x, min(y + HEAD_M, level.y), walls) or _is_under(
            level, x, y, prince.facing
        ):
            to_middle_deg = degrees(atan2(y - level.y, (x - level.x) * prince.facing))
            pitch_deg = max(to_middle_deg + INSIDE_SHARE * level.half_deg, -tuning.torch.aim_deg)
            cone = torch.cone_from(prince.x, prince.y, prince.facing, pitch_deg, tuning.torch)
            if cone.covers(x, y, walls):
                return structs.replace(intent, aim=aim_steps(cone.angle_deg))
    return intent


def _has_a_purpose(level: torch.Cone, walls: tuple[Wall, ...], world: World, rules: Rules) -> bool:
    """Whether the untipped cone is at work: on a knot, or holding a mourner."""
    knots = zip(rules.levels[world.level].ropes, world.ropes, strict=True)
    burning = (level.covers(k.x, k.y, walls) for k, rope in knots if not (rope.burnt or k.wet))
    return any(burning) or any(
        figure.kind
        and figure.state in mourner.AWAKE
        and rules.behaviour_of(figure) == "mourner"
        and abs(figure.x - level.x) <= level.reach_m + mourner.SLACK_M
        and abs(figure.y - world.prince.y) <= level.reach_m / 2
        for figure in world.figures
    )


def _is_under(cone: torch.Cone, x: float, y: float, facing: int) -> bool:
    """Whether a point is just ahead of the flame, and not far below it."""
    return 0 < (x - cone.x) * facing < HEAD_M and 0 < cone.y - y < 2 * HEAD_M
