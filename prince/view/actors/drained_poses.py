"""Chooses a Drained's clip and frame from its state and the world's counters."""

from collections.abc import Callable
from typing import Final

from msgspec import Struct

from prince.content.levels.kind import ORDINARY, Kind
from prince.content.sprites.clip import Clip
from prince.sim.arena.corpses import Sort
from prince.sim.drained import is_spent
from prince.sim.world import (
    BOSS,
    FOLLOWER,
    GATEKEEPER,
    PACER,
    PLAIN,
    READY,
    RUSH,
    STILL_POSES,
    WANDER,
    WAVE,
    AttackPhase,
    Breed,
    DrainedState,
    Figure,
    Role,
)
from prince.tuning import TICK_S, Tuning
from prince.view.clips.library import ClipLibrary
from prince.view.clips.player import Pose, at_distance, at_share, at_time, once
from prince.view.easing import mix, pulse, since_s

LATEST_STIR: Final = 0.6  # the share of a stare by which it looks up, however late paper shows
WAITING_STIR: Final = 0.7  # a hunter that must wait sways through the end of its stir
WAITING_HZ: Final = 0.55
PROCESSION_SHARE: Final = 0.8  # of its rush's speed; any slower, one who follows a lantern walks
TOPPLING: Final = 0.4  # the share of a fall that is held in the air, by art with no `blown` clip
IDLE_STAGGER_S: Final = 0.37  # between one figure's breathing and the next one's
STILL_ACTS: Final = tuple(f"still_{pose + 1}" for pose in range(STILL_POSES))
LISTENS_S: Final = 1.5
ARMED: Final = (Role.GATEKEEPER, Role.BOSS)

ClipOfAct = Callable[[str], Clip]


class Posing(Struct, frozen=True, gc=False):
    """What a pose depends on besides the figure itself."""

    between: float
    clock_s: float
    walked_m: float
    halted: bool
    unease: float  # its stir, which here dies away instead of dropping to nothing
    fallen: float  # the share of a fall that it skips, because it was struck half risen
    phase_s: float  # the length of the Warden's current attack phase
    caught_s: float | None = None  # since it killed the prince, if it has
    lunge: float = 0.0  # the share of its lunge that it has played
    drawn_mps: float = 0.0  # its speed toward a fire


def set_of(sort: Sort) -> str:
    """The set of clips for a role or a breed."""
    return ORDINARY.clips if sort is PLAIN else "warden" if sort is BOSS else sort.value


CLIP_SETS: Final[dict[Sort, str]] = {sort: set_of(sort) for sort in (*ARMED, *Breed)}


def clip_set_of(figure: Figure, kind: Kind) -> str:
    """The first part of the names of a figure's clips."""
    if figure.kind:
        return kind.clips
    return CLIP_SETS[figure.role if figure.role in ARMED else figure.breed]


def clip_of(art: ClipLibrary, sort: Sort, act: str, build: int) -> Clip:
    """A role's or a breed's clip for an act."""
    return art.act(set_of(sort), act, build)


def companion_of(art: ClipLibrary, figure: Figure, kind: Kind, act: str, of: str) -> Clip | None:
    """A figure's optional clip, if the art has one that goes with its clip for the act ``of``."""
    clip_set, build = clip_set_of(figure, kind), figure.build
    return art.companion(f"{clip_set}_{act}", build, art.act(clip_set, of, build))


def plain_rush(art: ClipLibrary, figure: Figure) -> Clip | None:
    """The clip of a figure that is running, unless a kind, a weapon or a fire has a say in it."""
    if figure.kind or figure.fire or figure.role in ARMED:
        return None
    return art.act(CLIP_SETS[figure.breed], "rush", figure.build)


def has_weapon(figure: Figure, kind: Kind) -> bool:
    """Whether a figure attacks in phases. A guard who follows the prince only runs."""
    armed = kind.behaviour in ("guard", "warden") and figure.role is not FOLLOWER
    return armed or figure.role in ARMED


def has_lost_interest(figure: Figure, kind: Kind) -> bool:
    """Whether the story's Warden is as harmless as a sleeper, which he then looks like."""
    if kind.behaviour != "warden" or figure.role is BOSS:
        return False
    waits = figure.state is RUSH and figure.spear is READY
    return waits and figure.spear_ticks * TICK_S > LISTENS_S


def pose_of(figure: Figure, kind: Kind, moment: Posing, art: ClipLibrary, tuning: Tuning) -> Pose:
    """The frame to draw."""
    keeper, clip_set = figure.role is GATEKEEPER, clip_set_of(figure, kind)

    def clip(act: str) -> Clip:
        return art.act(clip_set, act, figure.build)

    if figure.state is RUSH and figure.role not in ARMED:
        return _hunting_pose(figure, kind, moment, art, clip, tuning)
    if figure.state is WANDER and figure.role not in ARMED:
        return _sleeping_pose(figure, moment, clip, tuning)
    drained, state_s = tuning.drained, since_s(figure.ticks, moment.between)
    match figure.state:
        case DrainedState.DOWNED:
            return _fallen_pose(figure, moment, clip)
        case _ if figure.role is Role.BOSS and not figure.kind:
            return _warden_pose(figure, moment, art)
        case DrainedState.RUSH if figure.role is Role.BOSS:
            if figure.spear is AttackPhase.READY:
                return _blind_pose(figure, moment, clip)
            return _warden_pose(figure, moment, art)
        case DrainedState.RISING:
            share = state_s / drained.rise_s
            return at_share(clip("rising"), 1 - share if clip("rising") is clip("fall") else share)
        case DrainedState.HOMING:
            return at_distance(clip("walk"), moment.walked_m)
        case DrainedState.HOME:
            still = STILL_ACTS[figure.pose]
            home = companion_of(art, figure, kind, "home", still) or clip(still)
            return at_time(home, _idle_s(figure, moment))
        case DrainedState.WANDER if keeper:
            return at_time(clip("post"), _idle_s(figure, moment))
        case _ if keeper:
            return _spear_pose(figure, moment, clip, tuning)
        case DrainedState.STEP_DOWN if clip("step") is not clip("stir"):
            return at_share(clip("step"), state_s / drained.step_s)
        case DrainedState.STEP_DOWN:
            return at_share(clip("walk"), state_s / drained.step_s / 2)
        case DrainedState.STAGGER if is_spent(figure, tuning):  # it falls as it slides
            return at_share(clip("fall"), state_s / drained.stagger_s)
        case DrainedState.STAGGER:
            return at_share(clip("stagger"), state_s / drained.stagger_s)
    return _sleeping_pose(figure, moment, clip, tuning)


def _hunting_pose(
    figure: Figure, kind: Kind, moment: Posing, art: ClipLibrary, clip: ClipOfAct, tuning: Tuning
) -> Pose:
    if kind.behaviour == "warden":
        if has_lost_interest(figure, kind):
            return at_time(clip(STILL_ACTS[figure.pose]), _idle_s(figure, moment))
        return _blind_pose(figure, moment, clip)
    if figure.held:
        return at_distance(clip("rush"), moment.walked_m)
    if figure.kind and has_weapon(figure, kind):
        if figure.spear is READY and not moment.halted:
            return at_distance(clip("rush"), moment.walked_m)
        return _spear_pose(figure, moment, clip, tuning)
    if moment.caught_s is not None and _can_grab(art, clip_set_of(figure, kind), clip("rush")):
        return once(clip("grab"), moment.caught_s)
    if moment.lunge and (lunge := companion_of(art, figure, kind, "lunge", "rush")):
        return at_share(lunge, moment.lunge)
    if (figure.watching or moment.halted) and figure.ticks > 1:
        idle_s = _idle_s(figure, moment)
        if figure.fire and (gaze := companion_of(art, figure, kind, "gaze", "rush")):
            return at_time(gaze, idle_s)
        return at_share(clip("stir"), mix(WAITING_STIR, 1, pulse(idle_s, WAITING_HZ)))
    rush = clip("rush")
    in_file = 0 < moment.drawn_mps < PROCESSION_SHARE * (rush.ground_speed_mps or 0)
    return at_distance(clip("walk") if in_file else rush, moment.walked_m)


def _sleeping_pose(figure: Figure, moment: Posing, clip: ClipOfAct, tuning: Tuning) -> Pose:
    """During a glance the figure only freezes. It looks up once its paper would have shown."""
    looks_up = min(tuning.drained.paper_s / tuning.drained.reveal_s, LATEST_STIR)
    if moment.unease > looks_up:
        return at_share(clip("stir"), (moment.unease - looks_up) / (1 - looks_up))
    if figure.loop:
        return at_time(clip(figure.loop), figure.loop_ticks * TICK_S)
    if figure.role in (PACER, WAVE) and not (figure.watching or figure.standing):
        return at_distance(clip("walk"), moment.walked_m / tuning.lane.back_scale)
    return at_time(clip(STILL_ACTS[figure.pose]), _idle_s(figure, moment))


def _idle_s(figure: Figure, moment: Posing) -> float:
    return moment.clock_s + figure.id * IDLE_STAGGER_S


def _fallen_pose(figure: Figure, moment: Posing, clip: ClipOfAct) -> Pose:
    fall, state_s = clip("fall"), since_s(figure.ticks, moment.between)
    if figure.fall_mps is not None:
        blown = clip("blown")
        return at_share(fall, TOPPLING) if blown is fall else at_time(blown, moment.clock_s)
    fall_s = fall.total_ms / 1000
    state_s += moment.fallen * fall_s
    if state_s < fall_s or clip("downed") is fall:
        return once(fall, state_s)
    return at_time(clip("downed"), state_s - fall_s)


def _can_grab(art: ClipLibrary, clip_set: str, rush: Clip) -> bool:
    """Whether there is a grab clip from the same asset layer as this rush clip, or a later one."""
    name = f"{clip_set}_grab"
    return art.has(name) and art.clip(name).layer >= rush.layer


def _spear_pose(figure: Figure, moment: Posing, clip: ClipOfAct, tuning: Tuning) -> Pose:
    spear_s = since_s(figure.spear_ticks, moment.between)
    if figure.spear is AttackPhase.READY:  # it has no set length, so is not stretched
        waits = figure.role is Role.GATEKEEPER and clip("ready").loop  # with his timer held
        return at_time(clip("ready"), moment.clock_s if waits else spear_s)
    return at_share(clip(figure.spear), spear_s / _spear_s(figure.spear, tuning))


def _blind_pose(figure: Figure, moment: Posing, clip: ClipOfAct) -> Pose:
    """The story's Warden, who stands and listens, and only ever charges."""
    phase_s = since_s(figure.spear_ticks, moment.between)
    if figure.spear is AttackPhase.READY:
        return at_time(clip("listen"), phase_s)
    if figure.spear is AttackPhase.THRUST:
        return at_distance(clip("charge"), moment.walked_m)
    return at_share(clip(f"charge_{figure.spear}"), phase_s / moment.phase_s)


def _warden_pose(boss: Figure, moment: Posing, art: ClipLibrary) -> Pose:
    if boss.spear is AttackPhase.READY:
        if moment.halted:
            return at_time(art.clip("warden_ready"), moment.clock_s)
        return at_distance(art.clip("warden_walk"), moment.walked_m)
    part = "" if boss.spear is AttackPhase.THRUST else f"_{boss.spear}"
    clip = art.clip(f"warden_{boss.attack}{part}")
    if clip.ground_speed_mps:
        return at_distance(clip, moment.walked_m)
    return at_share(clip, since_s(boss.spear_ticks, moment.between) / moment.phase_s)


def _spear_s(spear: AttackPhase, tuning: Tuning) -> float:
    keeper = tuning.gatekeeper
    return {
        AttackPhase.WINDUP: keeper.windup_s,
        AttackPhase.THRUST: keeper.thrust_s,
        AttackPhase.RECOVER: keeper.recover_s,
    }[spear]
