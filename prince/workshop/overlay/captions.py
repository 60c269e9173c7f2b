"""Overlay captions: each character's state and timer, with durations taken from the rules."""

from typing import NamedTuple

from prince.sim import drained
from prince.sim.arena import warden
from prince.sim.behaviours import blind_warden
from prince.sim.context import TickContext
from prince.sim.prince import sprint_share
from prince.sim.states import untouchable
from prince.sim.storm import weather
from prince.sim.story import gatekeeper
from prince.sim.world import AttackPhase, Breed, DrainedState, Figure, PrinceState, Role
from prince.tuning import TICK_S, ticks


class StateCaption(NamedTuple):
    """Lines of text, and the state timer's progress from 0 to 1 if there is a timer."""

    lines: list[str]
    share: float | None = None


def of_prince(ctx: TickContext) -> StateCaption:
    """The prince's state, position and cooldowns."""
    prince, tuning = ctx.prince, ctx.tuning
    length_s = {
        PrinceState.SWING: tuning.sword.swing_s if prince.swing.struck else tuning.sword.miss_s,
        PrinceState.ROLL: tuning.prince.roll_s,
        PrinceState.CLIMB: tuning.ledge.climb_s,
        PrinceState.OFFER: tuning.fire.offer_s,
        PrinceState.SHOVED: tuning.gatekeeper.shove_s,
        PrinceState.KNOCKED: tuning.prince.knocked_s,
        PrinceState.LOST: tuning.prince.lost_s,
        PrinceState.DEAD: tuning.prince.death_s,
    }.get(prince.act)
    doing = _prince_doing(ctx)
    caption = _timed(doing, prince.ticks, ticks(length_s)) if length_s else StateCaption([doing])
    waits = {
        "no roll": prince.rest_ticks,
        "flurry": prince.flurry_ticks,
        "chain": prince.chain_ticks,
        "no torch": prince.torch_rest_ticks,
        "no touch": prince.hurt_ticks,
        "no pot": prince.grenade_ticks,
    }
    health = f" · {prince.health:.0f} hp" if ctx.mode.harm == "health" else ""
    caption.lines.append(f"x {prince.x:.2f} · {abs(prince.vx):.1f} m/s{health}")
    if drift_mps := weather.drift_mps(ctx):
        caption.lines.append(f"gust {abs(drift_mps):.1f} m/s")
    caption.lines.extend(f"{what} {left * TICK_S:.2f} s" for what, left in waits.items() if left)
    return caption


def of_figure(ctx: TickContext, figure: Figure) -> StateCaption:
    """A figure's id, state and role. In the crowded arena, health replaces the role line."""
    doing, done_ticks, length_ticks = _doing(ctx, figure)
    caption = _timed(f"#{figure.id} {doing}", done_ticks, length_ticks)
    if figure.light_ticks:
        caption = caption._replace(share=drained.stir(figure, ctx.tuning))
    if figure.health is not None:
        breed = "" if figure.breed is Breed.PLAIN else f" {figure.breed}"
        caption.lines[0] += f" · {max(figure.health, 0):.0f} hp{breed}"
        return caption
    keeper = figure.role is Role.GATEKEEPER
    most = ctx.tuning.gatekeeper.hits if keeper else ctx.tuning.drained.hits
    about = [figure.kind or str(figure.role)]
    name = "" if figure.slot is None else ctx.level.slots[figure.slot].name
    if name and ctx.level.rooms:  # as a room's ways call it
        about.insert(0, f"slot {name}")
    if figure.held:
        about.append("held")
    if figure.fire:
        about.append(f"for {figure.fire}")
    if figure.carries:
        about.append(f"{figure.carries}'s page")
    if figure.hits:
        about.append(f"hit {figure.hits} of {most}")
    caption.lines.append(" · ".join(about))
    return caption


def _prince_doing(ctx: TickContext) -> str:
    prince, swing = ctx.prince, ctx.prince.swing
    if prince.act is PrinceState.SWING:
        name = "wild swing" if swing.wild else f"swing {swing.link + 1}" if swing.link else "swing"
        return name + ", final" * swing.final
    if prince.act is PrinceState.ROLL and untouchable(ctx):
        return "roll, safe"
    share = sprint_share(prince, ctx.tuning)
    return f"sprint {share:.0%}" if share else str(prince.act)


def _doing(ctx: TickContext, figure: Figure) -> tuple[str, int, int]:
    tuning = ctx.tuning.drained
    if figure.light_ticks:
        return "stir", figure.light_ticks, ticks(tuning.reveal_s)
    behaviour = ctx.rules.behaviour_of(figure)
    if figure.state is DrainedState.RUSH and behaviour == "warden":
        is_waiting = figure.spear is AttackPhase.READY
        length_ticks = 0 if is_waiting else blind_warden.phase_ticks(figure.spear, ctx.tuning)
        return f"charge: {figure.spear}", figure.spear_ticks, length_ticks
    has_spear = figure.role is Role.GATEKEEPER or behaviour == "guard"
    if figure.state is DrainedState.RUSH and has_spear:
        length_ticks = gatekeeper.phase_ticks(figure.spear, ctx.tuning.gatekeeper)
        return str(figure.spear), figure.spear_ticks, length_ticks
    if figure.state is DrainedState.RUSH and figure.role is Role.BOSS:
        doing = f"{figure.attack}: {figure.spear}"
        return doing, figure.spear_ticks, warden.phase_ticks(ctx, figure)
    if figure.state is DrainedState.RUSH and figure.afoot_ticks <= ticks(tuning.touch_grace_s):
        return "rush, no touch", figure.afoot_ticks, ticks(tuning.touch_grace_s)
    length_s = {
        DrainedState.STEP_DOWN: tuning.step_s,
        DrainedState.STAGGER: tuning.stagger_s,
        DrainedState.DOWNED: tuning.downed_s if ctx.level.felled_rise else 0.0,
        DrainedState.RISING: tuning.rise_s,
    }.get(figure.state)
    doing = figure.state.replace("_", " ") + (", watching" if figure.watching else "")
    return doing, figure.ticks, ticks(length_s) if length_s else 0


def _timed(doing: str, done_ticks: int, length_ticks: int) -> StateCaption:
    if not length_ticks:
        return StateCaption([doing])
    done_ticks = min(done_ticks, length_ticks)
    words = f"{doing} {done_ticks * TICK_S:.2f} / {length_ticks * TICK_S:.2f} s"
    return StateCaption([words], done_ticks / length_ticks)
