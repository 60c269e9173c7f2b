"""Tips the torch down onto a figure or a relic that stands too near for it.

The rules light a figure by its middle, and the level cone passes over the middle of one that is
close, though it is seen to fall on its head. Only the intent's aim changes, and a replay holds it.
"""

from math import atan2, degrees
from typing import Final

from msgspec import structs

from prince.content.levels.level import Wall
from prince.sim import torch
from prince.sim.arena import relics
from prince.sim.behaviours import mourner
from prince.sim.intent import TORCH, Intent, aim_steps
from prince.sim.lights import POINT_BLANK_M
from prince.sim.rules import Rules
from prince.sim.world import DrainedState, World

HEAD_M: Final = 0.6  # over the middle
INSIDE_SHARE: Final = 0.5  # how far the middle is put from the cone's axis to its edge


def tipped(intent: Intent, world: World, rules: Rules) -> Intent:
    """What to send for this intent. The player's own aim moves only if it is on a near head."""
    prince, tuning = world.prince, rules.tuning_in(world)
    aimed = intent.aim is not None
    facing, pitch_deg = prince.facing, tuning.torch.pitch_deg
    if intent.aim is not None:
        facing, pitch_deg = torch.aimed(intent.aim)
    turning = facing != prince.facing if aimed else intent.move == -facing
    in_the_yard = rules.mode_of(world).waves == "arriving"
    if not intent.held & TORCH or intent.climb or in_the_yard or turning:
        return intent
    walls = torch.blockers(world, rules)
    level = torch.cone_from(prince.x, prince.y, facing, pitch_deg, tuning.torch)
    if _has_a_purpose(level, walls, world, rules, aimed=aimed):
        return intent
    sleepers = (  # the rules count a guard's head, and tipping would hide whoever is behind him
        figure
        for figure in world.figures
        if figure.state is DrainedState.WANDER and rules.behaviour_of(figure) != "guard"
    )
    middles = [(one.x, torch.middle_y(one.y, one.lane, tuning)) for one in sleepers]
    if world.arena and not world.arena.burning:
        stage = rules.levels[world.level]
        plinths = (stage.plinths[offer.plinth] for offer in world.arena.offers)
        middles += [(plinth.x, stage.height(plinth) + relics.HEIGHT_M) for plinth in plinths]
    for x, y in sorted(middles, key=lambda middle: abs(middle[0] - prince.x)):
        if level.covers(x, y, walls):
            break
        on_head = level.covers(x, min(y + HEAD_M, level.y), walls)
        if aimed:
            on_head &= abs(x - prince.x) <= POINT_BLANK_M
        if on_head or (not aimed and _is_under(level, x, y, facing)):
            to_middle_deg = degrees(atan2(y - level.y, (x - level.x) * prince.facing))
            pitch_deg = max(to_middle_deg + INSIDE_SHARE * level.half_deg, -tuning.torch.aim_deg)
            cone = torch.cone_from(prince.x, prince.y, prince.facing, pitch_deg, tuning.torch)
            if cone.covers(x, y, walls):
                return structs.replace(intent, aim=aim_steps(cone.angle_deg))
    return intent


def _has_a_purpose(
    level: torch.Cone, walls: tuple[Wall, ...], world: World, rules: Rules, *, aimed: bool
) -> bool:
    """Whether the untipped cone is at work: on a knot, or holding a mourner."""
    knots = zip(rules.levels[world.level].ropes, world.ropes, strict=True)
    tried = (knot for knot, rope in knots if not rope.burnt and (aimed or not knot.wet))
    burning = (level.covers(knot.x, knot.y, walls) for knot in tried)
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
