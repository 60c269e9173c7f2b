"""A bot's fight with the blind Warden: strike from behind his charge, and jump his sweep."""

from prince.bots import steering
from prince.bots.vigil.hands import Hands
from prince.sim.arena import warden
from prince.sim.context import TickContext
from prince.sim.intent import IDLE, JUMP, ROLL, SWORD, Intent
from prince.sim.trig import sign
from prince.sim.world import Attack, AttackPhase, Figure
from prince.tuning import TICK_S

JUMP_LEAD_S = 0.32
ROLL_LEAD_S = 0.12
BEHIND_M = 0.3
CLOSE_M = 1.1


def fight(ctx: TickContext, boss: Figure, hands: Hands) -> Intent:
    """One tick."""
    prince, tuning = ctx.prince, ctx.tuning
    side, gap_m = sign(boss.x - prince.x) or 1, abs(boss.x - prince.x)
    left_s = (warden.phase_ticks(ctx, boss) - boss.spear_ticks) * TICK_S
    swing_s = hands.lag_s(ctx, SWORD)
    attacking = boss.spear in (AttackPhase.WINDUP, AttackPhase.THRUST)
    live_in_s = left_s if boss.spear is AttackPhase.WINDUP else 0.0
    if attacking and boss.floor == prince.floor:
        ahead_m = (prince.x - boss.x) * boss.facing
        if boss.attack is Attack.SWEEP:
            jumps = (
                prince.grounded and live_in_s < JUMP_LEAD_S and gap_m < tuning.warden.sweep_m + 1
            )
            return hands.press(ctx, JUMP) if jumps else IDLE
        if ahead_m > -BEHIND_M:
            if ahead_m + BEHIND_M < live_in_s * tuning.prince.run_mps:
                return Intent(move=-boss.facing)
            hit_s = live_in_s + max(ahead_m - warden.BODY_M, 0.0) / tuning.warden.charge_mps
            if hands.has(ROLL) and prince.rest_ticks == 0:
                soon = hit_s <= hands.lag_s(ctx, ROLL) + ROLL_LEAD_S
                return hands.press(ctx, ROLL, -boss.facing) if soon else IDLE
            return Intent(move=boss.facing if ahead_m > CLOSE_M else -boss.facing)
        if live_in_s < swing_s + tuning.sword.windup_s:
            return Intent(move=side)
    if gap_m > CLOSE_M or boss.floor != prince.floor:
        return steering.toward(ctx, boss.floor, boss.x)
    return hands.press(ctx, SWORD, side)
