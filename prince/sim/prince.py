"""One tick of the prince. The order of the steps decides how the controls feel."""

from msgspec import structs

from prince.sim import drained, ledges, prince_movement, sword, torch
from prince.sim.arena import grenade, relics
from prince.sim.behaviours import mourner
from prince.sim.context import TickContext
from prince.sim.events import Move
from prince.sim.ground import rooms
from prince.sim.intent import GRENADE, JUMP, ROLL, SWORD, TORCH, USE, Intent
from prince.sim.states import begin_act
from prince.sim.storm import weather
from prince.sim.story import pages
from prince.sim.things import table, use
from prince.sim.trig import approach, slide_share, smoothstep
from prince.sim.world import ON_A_LIP, Prince, PrinceState
from prince.tuning import TICK_S, TICKS_PER_S, Tuning, ticks

BUFFERED = (SWORD, JUMP, ROLL, USE, GRENADE)


def update(ctx: TickContext, intent: Intent) -> None:
    """Apply one intent to the prince.

    Pinning comes before movement and the use button after it, so a page chosen at a door on the
    next tick always finds the prince still at that door.
    """
    prince = ctx.prince
    intent = _take_stairs(ctx, intent)
    if intent.page:
        use.pin(ctx, intent.page)
    _buffer_presses(ctx, intent.pressed)
    _count_down(ctx)
    if prince.act is PrinceState.FREE:
        _turn(ctx, intent)
    if ctx.mode.waves:
        grenade.aim(ctx, intent)
    if prince.act is PrinceState.FREE:
        _start_action(ctx, intent)
    torch.update(ctx, intent)
    prince.run_ticks = prince.run_ticks + 1 if _builds_a_sprint(ctx, intent.move) else 0
    if prince.act in ON_A_LIP:
        ledges.update(ctx, intent)
    else:
        prince.vx = _speed_mps(ctx, intent.move)
        prince_movement.move(ctx, intent.climb)
        ledges.catch(ctx, intent)
    if prince.act is PrinceState.ROLL:
        pages.snatch(ctx)
    if prince.act is PrinceState.SWING:
        sword.cut(ctx)
    if USE in prince.presses and use.use(ctx, intent.climb):
        del prince.presses[USE]
    table.hold(ctx, intent)
    if ctx.level.cells or ctx.level.pits or ctx.level.rooms:
        rooms.update(ctx)


def sprint_share(prince: Prince, tuning: Tuning) -> float:
    """How far a run has built to a sprint, from 0 to 1."""
    built_ticks = prince.run_ticks - ticks(tuning.prince.sprint_after_s)
    return smoothstep(built_ticks / ticks(tuning.prince.sprint_build_s))


def _builds_a_sprint(ctx: TickContext, move: int) -> bool:
    """Whether the prince is running on, out of doors in the story, with no hunter or gale near."""
    prince, tuning, world = ctx.prince, ctx.tuning.prince, ctx.world
    running = prince.act is PrinceState.FREE and not prince.torch_up and move * prince.vx > 0
    indoors = prince.inside or ctx.level.dark
    if (
        not running
        or indoors
        or ctx.mode.waves
        or world.weather
        or tuning.sprint_mps <= tuning.run_mps
    ):
        return False
    near = (figure for figure in world.figures if abs(figure.x - prince.x) <= tuning.sprint_clear_m)
    return not any(map(drained.hunting, near))


def _take_stairs(ctx: TickContext, intent: Intent) -> Intent:
    """With the torch lowered, up or down on its own walks the prince to stairs and along them."""
    prince = ctx.prince
    if not intent.climb or intent.move or intent.held & TORCH or not prince.grounded:
        return intent
    way = ctx.terrain.stairs_way(prince.floor, prince.x, intent.climb, ctx.tuning.prince.stairs_m)
    return structs.replace(intent, move=way)


def _buffer_presses(ctx: TickContext, pressed: int) -> None:
    """The input buffer: keep each press briefly. A wasted sword press counts toward a flurry."""
    prince = ctx.prince
    if not (pressed or prince.presses):
        return
    kept = {}
    for button in BUFFERED:
        left = prince.presses.get(button)
        if button == SWORD and left is not None and (left == 0 or pressed & SWORD):
            prince.flurry_ticks = ticks(ctx.tuning.sword.calm_s)
        if pressed & button:
            kept[button] = ticks(ctx.tuning.prince.buffer_s)
        elif left:
            kept[button] = left - 1
    prince.presses = kept


def _count_down(ctx: TickContext) -> None:
    prince, tuning = ctx.prince, ctx.tuning
    prince.ticks += 1
    prince.rest_ticks = max(prince.rest_ticks - 1, 0)
    prince.chain_ticks = max(prince.chain_ticks - 1, 0)
    prince.flurry_ticks = max(prince.flurry_ticks - 1, 0)
    prince.hurt_ticks = max(prince.hurt_ticks - 1, 0)
    prince.grenade_ticks = max(prince.grenade_ticks - 1, 0)
    if prince.act is PrinceState.ROLL and prince.ticks >= ticks(tuning.prince.roll_s):
        prince.rest_ticks = ticks(tuning.prince.roll_rest_s)
        prince.vx = prince.thrown * min(abs(prince.vx), tuning.prince.walk_mps)
        begin_act(prince, PrinceState.FREE)
    elif (
        (prince.act is PrinceState.SWING and sword.is_over(ctx))
        or (prince.act is PrinceState.SHOVED and prince.ticks > ticks(tuning.gatekeeper.shove_s))
        or (prince.act is PrinceState.KNOCKED and prince.ticks > ticks(tuning.prince.knocked_s))
    ):
        begin_act(prince, PrinceState.FREE)


def _turn(ctx: TickContext, intent: Intent) -> None:
    """The prince faces the aim while using it, or a mourner that his torch holds, as he backs."""
    prince = ctx.prince
    if intent.aim is not None and (intent.held & TORCH or SWORD in prince.presses):
        prince.facing = torch.aimed(intent.aim)[0]
    elif intent.held & TORCH and (way := mourner.way_to_face(ctx)):
        prince.facing = way
    elif intent.move:
        prince.facing = intent.move


def _start_action(ctx: TickContext, intent: Intent) -> None:
    prince, presses = ctx.prince, ctx.prince.presses
    if ROLL in presses and prince.grounded and prince.rest_ticks == 0:
        del presses[ROLL]
        begin_act(prince, PrinceState.ROLL)
        prince.thrown = prince.facing = intent.move or prince.facing
        ctx.emit(Move("roll"))
        if ctx.tuning.relic.bell_m:
            relics.ring_bell(ctx)
        return
    if JUMP in presses and prince_movement.can_jump(ctx):
        del presses[JUMP]
        prince_movement.jump(ctx)
    if GRENADE in presses and grenade.is_ready(ctx.world):
        del presses[GRENADE]
        grenade.throw(ctx)
    if SWORD in presses:
        del presses[SWORD]
        sword.begin(ctx)


def _speed_mps(ctx: TickContext, move: int) -> float:
    prince, tuning = ctx.prince, ctx.tuning.prince
    if prince.act is PrinceState.ROLL:
        return prince.thrown * tuning.roll_m * TICKS_PER_S / ticks(tuning.roll_s)
    if prince.act is PrinceState.SHOVED:
        shove = ctx.tuning.gatekeeper
        share = slide_share(prince.ticks, ticks(shove.shove_s))
        return prince.thrown * shove.shove_m * share * TICKS_PER_S
    if prince.act is PrinceState.KNOCKED:
        share = slide_share(prince.ticks, ticks(tuning.knocked_s / 2))
        return prince.thrown * tuning.knocked_m * share * TICKS_PER_S
    if prince.act is PrinceState.SWING and not prince.grounded:
        return prince.vx
    if prince.act is PrinceState.SWING and prince.swing.step_m is not None:
        return sword.step_mps(ctx)
    top_mps = tuning.walk_mps if prince.torch_up else tuning.run_mps
    top_mps += (tuning.sprint_mps - tuning.run_mps) * sprint_share(prince, ctx.tuning)
    if ctx.world.weather and not ctx.mode.waves:
        top_mps *= 1 - weather.headwind(ctx, move) * ctx.tuning.wind.headwind_share
    goal_mps = move * top_mps if prince.act is PrinceState.FREE else 0.0
    return approach(prince.vx, goal_mps + weather.drift_mps(ctx), tuning.pickup_mps2 * TICK_S)
