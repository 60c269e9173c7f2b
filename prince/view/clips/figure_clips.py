"""Names a figure's clips: ``SET_ACT``, where a kind's ``clips`` is the set.

A set needs only a still pose. A missing act falls back to the nearest act of the same set, so the
figure keeps its body, and failing that to a shipped set.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import Final

from prince.content.levels.kind import ORDINARY, Behaviour, Kind
from prince.content.levels.level import Level
from prince.content.levels.mode import YARD

Kinds = Mapping[str, Kind]

NEAREST: Final[Mapping[str, tuple[str, ...]]] = {
    "walk": ("rush",),
    "step": ("stir",),
    "rush": ("walk",),
    "stagger": ("ready", "stir"),
    "ready": ("stir",),
    "windup": ("ready", "stir"),
    "thrust": ("ready", "stir"),
    "recover": ("ready", "stir"),
    "listen": ("ready", "stir"),
    "charge_windup": ("windup", "ready", "stir"),
    "charge": ("rush", "walk"),
    "charge_recover": ("recover", "ready", "stir"),
    "fall": (),
    "downed": ("fall",),
    "rising": ("fall",),
    "blown": ("fall",),
}
LOW_ACTS: Final = ("fall", "downed", "rising", "blown")  # no standing pose can replace these
STILLS: Final = ("still", "still_1")
SPEAR_ACTS: Final = ("ready", "windup", "thrust", "recover")
CHARGE_ACTS: Final = ("listen", "charge_windup", "charge", "charge_recover")
_LENDERS: Final = dict.fromkeys(SPEAR_ACTS, "gatekeeper") | dict.fromkeys(CHARGE_ACTS, "warden")
_ANYONES: Final = (*STILLS, "still_2", "still_3", "still_4", "stir", "fall", "downed", "rising")
_HUNTERS: Final = (*_ANYONES, "walk", "step", "rush", "stagger", "gaze", "lunge", "grab")
_ACTS: Final[Mapping[Behaviour, tuple[str, ...]]] = {
    "guard": (*_HUNTERS, *SPEAR_ACTS),
    "warden": (*_ANYONES, "ready", *CHARGE_ACTS),
}
WORN: Final = "worn_"  # before a person's key
PROPS: Final[Mapping[Behaviour, tuple[str, ...]]] = {
    "lamplighter": ("lantern", "lantern_lit"),
    "warden": ("blindfold",),
}


def clip_name(has: Callable[[str], bool], clip_set: str, act: str) -> str:
    """The clip that shows an act. ``has`` says whether a clip exists."""
    if clip_set == ORDINARY.clips and act in _LENDERS and not has(f"{clip_set}_{act}"):
        return clip_name(has, _LENDERS[act], act)  # a villager has no weapon to attack with
    nearest = (act, *NEAREST.get(act, ()), *(() if act in LOW_ACTS else STILLS))
    names = (f"{one_set}_{one}" for one_set in (clip_set, ORDINARY.clips) for one in nearest)
    return next(filter(has, names), f"{clip_set}_{act}")


def kinds_in(level: Level, kinds: Kinds) -> list[Kind]:
    """The kinds that a level can show. At a muster, anyone woken tonight may come.

    A mode other than the yard may deal any kind but a mourner.
    """
    if level.waves not in ("", YARD):
        return [kind for kind in kinds.values() if kind.behaviour != "mourner"]
    named = {slot.kind for slot in level.slots}
    return [
        kind
        for name, kind in kinds.items()
        if name in named or (level.muster and kind.behaviour != "warden")
    ]


def loops_in(level: Level, kinds: Kinds) -> Iterator[str]:
    """The clip of each loop that a slot names."""
    for slot in level.slots:
        if slot.loop:
            yield f"{kinds.get(slot.kind or '', ORDINARY).clips}_{slot.loop}"


def needed_by_figures(level: Level, kinds: Kinds) -> Iterator[str]:
    """The clips of a level's kinds and loops that have no fallback."""
    yield from loops_in(level, kinds)
    for kind in kinds_in(level, kinds):
        yield from PROPS.get(kind.behaviour, ())
        if kind.clips != ORDINARY.clips:
            yield f"{kind.clips}_still"


def optional_for_figures(level: Level, kinds: Kinds) -> Iterator[str]:
    """The clips that a level's figures are drawn with if they exist."""
    present = kinds_in(level, kinds)
    falls = ("blown",) if level.planks else ()
    fires = level.braziers or any(kind.behaviour == "lamplighter" for kind in present)
    yield from (f"{ORDINARY.clips}_{act}" for act in (*falls, *(("gaze",) if fires else ())))
    yield from (WORN + slot.person for slot in level.slots if slot.person)
    for kind in present:
        yield from (f"{kind.clips}_{act}" for act in (*_ACTS.get(kind.behaviour, _HUNTERS), *falls))
