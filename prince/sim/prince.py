"""The prince's tick, top to bottom. The order of these steps is the feel of the game."""

from msgspec import structs

from prince.sim import prince_movement, sword, torch
from prince.sim.arena import grenade
from prince.sim.context import Moment
from prince.sim.events import Move
from prince.sim.ground import rooms
from prince.sim.intent import GRENADE, JUMP, ROLL, SWORD, TORCH, USE, Intent
from prince.sim.states import begin_act
from prince.sim.storm import weather
from prince.sim.things import use, windlass
from prince.sim.trig import approach, slide_share
from prince.sim.world import Act
from prince.tuning import TICK_S, TICKS_PER_S, ticks

BUFFERED = (SWORD, JUMP, ROLL, USE, GRENADE)


def update(now: Moment, intent: Intent) -> None:
    """Turn one intent into what he does.

    A pin comes before he moves and the use button after, so the page chosen at a door on the next
    tick always finds him still at that door.
    """
    prince = now.prince
    intent = _take_stairs(now, intent)
    if intent.page:
        use.pin(now, intent.page)
    _remember_presses(now, intent.pressed)
    _count_down(now)
    if prince.act is Act.FREE:
        _turn(now, intent)
    if now.world.arena:
        grenade.aim(now, intent)
    if prince.act is Act.FREE:
        _start_something(now, intent)
    torch.update(now, intent)
    prince.vx = _speed_mps(now, intent.move)
    prince_movement.move(now, intent.climb)
    if prince.act is Act.SWING:
        sword.cut(now)
    if USE in prince.presses and use.use(now, intent.climb):
        del prince.presses[USE]
    if now.world.windlass:
        windlass.update(now, now.world.windlass, bool(intent.held & USE))
    if now.level.cells or now.level.pits:
        rooms.update(now)


def _take_stairs(now: Moment, intent: Intent) -> Intent:
    """With the torch lowered, up or down on its own walks him to stairs and along them."""
    prince = now.prince
    if not intent.climb or intent.move or intent.held & TORCH or not prince.grounded:
        return intent
    way = now.terrain.stairs_way(prince.floor, prince.x, intent.climb, now.tuning.prince.stairs_m)
    return structs.replace(intent, move=way)


def _remember_presses(now: Moment, pressed: int) -> None:
    """Keep each press briefly. A sword press that comes to nothing is part of a flurry."""
    prince = now.prince
    if not (pressed or prince.presses):
        return
    kept = {}
    for button in BUFFERED:
        left = prince.presses.get(button)
        if button == SWORD and left is not None and (left == 0 or pressed & SWORD):
            prince.flurry_ticks = ticks(now.tuning.sword.calm_s)
        if pressed & button:
            kept[button] = ticks(now.tuning.prince.buffer_s)
        elif left:
            kept[button] = left - 1
    prince.presses = kept


def _count_down(now: Moment) -> None:
    prince, tuning = now.prince, now.tuning
    prince.ticks += 1
    prince.rest_ticks = max(prince.rest_ticks - 1, 0)
    prince.flurry_ticks = max(prince.flurry_ticks - 1, 0)
    prince.hurt_ticks = max(prince.hurt_ticks - 1, 0)
    prince.grenade_ticks = max(prince.grenade_ticks - 1, 0)
    if prince.act is Act.ROLL and prince.ticks >= ticks(tuning.prince.roll_s):
        prince.rest_ticks = ticks(tuning.prince.roll_rest_s)
        prince.vx = prince.thrown * min(abs(prince.vx), tuning.prince.walk_mps)
        begin_act(prince, Act.FREE)
    elif (
        (prince.act is Act.SWING and sword.is_over(now))
        or (prince.act is Act.SHOVED and prince.ticks > ticks(tuning.gatekeeper.shove_s))
        or (prince.act is Act.KNOCKED and prince.ticks > ticks(tuning.prince.knocked_s))
    ):
        begin_act(prince, Act.FREE)


def _turn(now: Moment, intent: Intent) -> None:
    """He faces his aim while he is using it, so he can back away with the torch held out."""
    prince = now.prince
    if intent.aim is not None and (intent.held & TORCH or SWORD in prince.presses):
        prince.facing = torch.aimed(intent.aim)[0]
    elif intent.move:
        prince.facing = intent.move


def _start_something(now: Moment, intent: Intent) -> None:
    prince, presses = now.prince, now.prince.presses
    if ROLL in presses and prince.grounded and prince.rest_ticks == 0:
        del presses[ROLL]
        begin_act(prince, Act.ROLL)
        prince.thrown = prince.facing = intent.move or prince.facing
        now.tell(Move("roll"))
        return
    if JUMP in presses and prince_movement.can_jump(now):
        del presses[JUMP]
        prince_movement.jump(now)
    if GRENADE in presses and grenade.is_ready(now.world):
        del presses[GRENADE]
        grenade.throw(now)
    if SWORD in presses:
        del presses[SWORD]
        sword.begin(now)


def _speed_mps(now: Moment, move: int) -> float:
    prince, tuning = now.prince, now.tuning.prince
    if prince.act is Act.ROLL:
        return prince.thrown * tuning.roll_m * TICKS_PER_S / ticks(tuning.roll_s)
    if prince.act is Act.SHOVED:
        shove = now.tuning.gatekeeper
        share = slide_share(prince.ticks, ticks(shove.shove_s))
        return prince.thrown * shove.shove_m * share * TICKS_PER_S
    if prince.act is Act.KNOCKED:
        share = slide_share(prince.ticks, ticks(tuning.knocked_s / 2))
        return prince.thrown * tuning.knocked_m * share * TICKS_PER_S
    if prince.act is Act.SWING and not prince.grounded:
        return prince.vx
    top_mps = tuning.walk_mps if prince.torch_up else tuning.run_mps
    if now.world.weather and now.world.arena is None:
        top_mps *= 1 - weather.headwind(now, move) * now.tuning.wind.headwind_share
    goal_mps = move * top_mps if prince.act is Act.FREE else 0.0
    return approach(prince.vx, goal_mps, tuning.pickup_mps2 * TICK_S)
