"""The plan of a bot among standing waves: take a relic, wake some, throw a pot, fight."""

from msgspec import structs

from prince.bots import steering
from prince.bots.vigil import melee, pots, staring, warden_duel
from prince.bots.vigil.foes import LOOK_M, Foe, foes_of, room_m
from prince.bots.vigil.hands import Hands
from prince.sim.arena import relics, scorching
from prince.sim.context import TickContext
from prince.sim.intent import GRENADE, IDLE, TORCH, USE, Intent, aim_steps
from prince.sim.trig import sign
from prince.sim.world import ON_A_LIP, Arena, DrainedState, Figure, PrinceState, Role
from prince.tuning import TICK_S

THINK_EVERY_TICKS = 3
PLAN_EVERY_TICKS = 15
AT_BRAZIER_M = 0.5
RESERVE_S = 4.0
"""The oil that the bot keeps after paying for a brazier."""

POT_SOON_S = 2.0
LEAVE_S = 0.35
"""The bot breaks off a stare with a hunter this long from it, beyond its own delay."""

TOP_UP = 3
"""With hunters about, the bot wakes more only if it wants at least this many."""

PINCER_S = 3.0
LONGEST_RUN_S = 3.0


class Watchman:
    """Plays with an ``appetite``: how many it likes to have awake. None is the multiplier's cap."""

    def __init__(self, appetite: float | None = None) -> None:
        self._appetite = appetite
        self._hands = Hands()
        self._held = IDLE  # while a press is on its way
        self._way = self._thought_at = 0
        self._thought = self._is_fighting = False
        self._bait: pots.Bait | None = None
        self._target: int | None = None
        self._ran_s = 0.0  # for room to throw this pot

    def intent(self, ctx: TickContext, arena: Arena) -> Intent:
        """What to do on the next tick."""
        prince, hands = ctx.prince, self._hands
        hands.observe(ctx)
        if prince.act in ON_A_LIP:
            return Intent(move=prince.facing)
        if prince.act is not PrinceState.FREE:
            return Intent(held=self._held.held)
        if hands.pending:
            return self._held
        if self._thought and ctx.run.tick - self._thought_at in range(1, THINK_EVERY_TICKS):
            return self._held
        self._way = 0
        intent = self._choose(ctx, arena)
        self._held = structs.replace(
            intent, move=self._way if intent.pressed else intent.move, pressed=0
        )
        self._thought, self._thought_at = self._is_fighting and not intent.pressed, ctx.run.tick
        return intent

    def _choose(self, ctx: TickContext, arena: Arena) -> Intent:
        foes = foes_of(ctx)
        self._is_fighting = bool(foes)
        sleepers = [one for one in ctx.world.figures if one.state is DrainedState.WANDER]
        if not foes and (offers := relics.on_offer(ctx)):
            return staring.take_relic(ctx, offers[0])
        if foes and foes[0].figure.role is Role.BOSS:
            return self._throw(ctx, foes) or warden_duel.fight(ctx, foes[0].figure, self._hands)
        intent = (
            self._out_of_harm(ctx, arena)
            or self._throw(ctx, foes)
            or self._use_bait(ctx, arena, foes, sleepers)
            or self._make_room(ctx, foes)
            or self._wake_more(ctx, foes, sleepers)
        )
        if not foes or (
            intent and (intent.pressed or melee.is_safe(ctx, foes, intent.move, LEAVE_S))
        ):
            return intent or IDLE
        choice = melee.choose(ctx, foes, self._hands)
        if choice is None:
            intent = melee.close_in(ctx, foes)
            return IDLE if _is_pitch_ahead(ctx, arena, intent.move) else intent
        self._way, intent = choice.way, Intent(move=choice.way)
        if choice.button:
            intent = self._hands.press(ctx, choice.button, choice.toward)
        return intent

    def _wanted(self, ctx: TickContext) -> float:
        return self._appetite or ctx.tuning.vigil.most_times

    def _out_of_harm(self, ctx: TickContext, arena: Arena) -> Intent | None:
        """Run from a pot in the air, and step out of burning pitch."""
        if not ctx.tuning.relic.own_fire_share:
            return None
        if ctx.world.pots:
            return Intent(move=-sign(ctx.world.pots[0].vx))
        if scorching.in_pitch(ctx, arena, ctx.prince):
            patch = min(arena.pitch, key=lambda patch: abs(patch.x - ctx.prince.x))
            return Intent(move=sign(ctx.prince.x - patch.x) or 1)
        return None

    def _has_pot(self, ctx: TickContext, within_s: float = 0.0) -> bool:
        arena = ctx.world.arena
        affords = arena is not None and arena.oil_s >= 2 * ctx.tuning.relic.throw_s
        ready = ctx.prince.grenade_ticks * TICK_S <= within_s
        return ready and affords and self._hands.has(GRENADE)

    def _throw(self, ctx: TickContext, foes: list[Foe]) -> Intent | None:
        if not (self._has_pot(ctx) and ctx.prince.grounded and pots.is_worth_it(foes)):
            return None
        if ctx.prince.vx:
            return (
                IDLE
                if pots.is_in_range(ctx, foes, self._hands.lag_s(ctx, GRENADE) + 0.1)
                and self._ran_s
                else None
            )
        throw_deg = pots.best_throw_deg(ctx, foes, self._hands.lag_s(ctx, GRENADE))
        if throw_deg is None:
            return None
        self._ran_s = 0.0
        return self._hands.press(ctx, GRENADE, aim=aim_steps(throw_deg))

    def _use_bait(
        self, ctx: TickContext, arena: Arena, foes: list[Foe], sleepers: list[Figure]
    ) -> Intent | None:
        """Walk to a brazier, light it, and run to where the pot can be thrown from."""
        bait, prince = self._bait, ctx.prince
        if bait and bait.index < len(ctx.world.braziers) and ctx.world.braziers[bait.index].lit:
            spot = ctx.level.braziers[bait.index]
            waits = self._has_pot(ctx, POT_SOON_S) and ctx.world.braziers[bait.index].ticks < 240
            if waits and not any(foe.harm_s < LEAVE_S and not foe.figure.fire for foe in foes):
                far = abs(prince.x - spot.x) > pots.safe_m(ctx) + pots.RETREAT_M
                return IDLE if far else Intent(move=bait.way)
            self._bait = None
            return None
        self._bait = None
        worth_it = self._has_pot(ctx, POT_SOON_S) or ctx.tuning.relic.coals_burn
        affords = arena.oil_s > ctx.tuning.vigil.brazier_cost_s + RESERVE_S or not ctx.mode.oil
        if foes or not (sleepers and worth_it and affords and self._hands.has(USE)):
            return None
        if bait is None or ctx.run.tick % (PLAN_EVERY_TICKS) == 0:
            if ctx.run.tick % THINK_EVERY_TICKS or prince.torch_up:
                return None
            bait = pots.choose_bait(ctx, sleepers, self._wanted(ctx) * 1.5)
        if bait is None or ctx.world.braziers[bait.index].lit:
            return None
        self._bait, spot = bait, ctx.level.braziers[bait.index]
        walk = steering.stop_at(ctx, spot.floor, spot.x + bait.way * AT_BRAZIER_M, AT_BRAZIER_M / 2)
        return walk or self._hands.press(ctx, USE)

    def _make_room(self, ctx: TickContext, foes: list[Foe]) -> Intent | None:
        """With the pot ready, run from a crowd that can be outrun until it is far enough off."""
        if not (self._has_pot(ctx) and pots.is_worth_it(foes)):
            self._ran_s = 0.0
            return None
        first, run_mps = foes[0], ctx.tuning.prince.run_mps
        if any(foe.side != first.side or foe.mps > run_mps for foe in foes):
            return None
        need_m = pots.safe_m(ctx) + first.mps * (self._hands.lag_s(ctx, GRENADE) + 0.5)
        short_m = need_m - first.gap_m - first.idle_s * run_mps
        run_s = first.idle_s + max(short_m, 0.0) / (run_mps - first.mps or 1.0)
        if self._ran_s + run_s > LONGEST_RUN_S or room_m(ctx, -first.side) < min(
            run_s * run_mps, LOOK_M
        ):
            return None
        self._ran_s += TICK_S
        return Intent(move=-first.side) if first.gap_m < need_m else IDLE

    def _wake_more(
        self, ctx: TickContext, foes: list[Foe], sleepers: list[Figure]
    ) -> Intent | None:
        """Light the next group. With hunters behind, run past it first, to keep all on one side."""
        wanted = self._wanted(ctx) - len(foes)
        stirring = [one for one in sleepers if one.light_ticks]
        if not sleepers or (foes and not stirring and wanted < TOP_UP):
            return None
        near = [foe for foe in foes if foe.harm_s < PINCER_S]
        away = -near[0].side if near else 0
        if any(foe.side == away for foe in near):
            return None
        if away and not stirring and staring.can_run_past(ctx, sleepers, away):
            self._target = None
            return Intent(move=away)
        target = next((one for one in sleepers if one.id == self._target), None)
        if target is None or (ctx.run.tick % PLAN_EVERY_TICKS < THINK_EVERY_TICKS and not stirring):
            target = staring.nearest(ctx, sleepers, away)
        if target is None:
            return None
        self._target = target.id
        intent = staring.wake(ctx, target, sleepers, max(wanted, 1))
        if intent.held & TORCH and near:
            left_s = ctx.tuning.drained.reveal_s - target.light_ticks * TICK_S
            between = (target.x - ctx.prince.x) * away > 0
            if between and not stirring and wanted <= ctx.tuning.vigil.most_times:
                return None
            return intent if near[0].harm_s > left_s + 2 * self._hands.lag_s(ctx, USE) else None
        return (
            None if away and intent.move == -away and target.floor != ctx.prince.floor else intent
        )


def _is_pitch_ahead(ctx: TickContext, arena: Arena, way: int) -> bool:
    ahead = structs.replace(ctx.prince, x=ctx.prince.x + way * 0.4)
    return bool(ctx.tuning.relic.own_fire_share) and scorching.in_pitch(ctx, arena, ahead)
