"""Every sound that the game plays, by name, and the two ways of asking for one.

How loud a sound is lies in its file. Here is only what a file cannot say: how many takes it has,
whether it may be crowded out, and how it is captioned.
"""

from collections.abc import Mapping
from enum import Enum, IntEnum
from typing import Final, NamedTuple


class Bus(Enum):
    """Which volume a sound follows. ``WORLD`` is an effect that is ducked under a menu."""

    WORLD = "world"
    FRONT = "front"
    MUSIC = "music"


class Rank(IntEnum):
    """With every voice busy, a sound takes the place of one of its own rank or lower."""

    TEXTURE = 0
    ACTION = 1
    NEWS = 2  # he must hear it, from however far


class Entry(NamedTuple):
    """A sound played once. With several ``takes``, its files end in _1, _2 and so on."""

    takes: int = 1
    rank: Rank = Rank.ACTION
    caption: str | None = None
    bus: Bus = Bus.WORLD


class Loop(NamedTuple):
    """A sound that goes round. It closes on a new level with a lag of ``lag_s``."""

    lag_s: float
    bus: Bus = Bus.WORLD


class Shot(NamedTuple):
    """A request to play a sound once. ``pan`` runs from -1, left, to 1."""

    name: str
    gain: float = 1.0
    pan: float = 0.0


class Bed(NamedTuple):
    """How loud a loop should be, and where."""

    gain: float
    pan: float = 0.0


SHOTS: Final[Mapping[str, Entry]] = {
    "owl": Entry(2, Rank.TEXTURE),
    "timber": Entry(3, Rank.TEXTURE),
    "drip": Entry(4, Rank.TEXTURE),
    "bird": Entry(3, Rank.TEXTURE, bus=Bus.FRONT),
    "step_road": Entry(5, Rank.TEXTURE),
    "step_wood": Entry(4, Rank.TEXTURE),
    "step_stone": Entry(4, Rank.TEXTURE),
    "shuffle": Entry(4, Rank.TEXTURE),
    "shuffle_stone": Entry(3, Rank.TEXTURE),
    "step_warden": Entry(2),
    "torch_up": Entry(2),
    "torch_down": Entry(),
    "jump": Entry(2),
    "land": Entry(2),
    "roll": Entry(2),
    "fall": Entry(1, Rank.NEWS),
    "knockdown": Entry(1, Rank.NEWS),
    "hurt": Entry(2, Rank.NEWS),
    "death": Entry(1, Rank.NEWS, bus=Bus.FRONT),
    "heartbeat": Entry(1, Rank.NEWS),
    "step_down": Entry(3, caption="A dry breath, a step"),
    "rising": Entry(2, caption="Something gets up"),
    "woken": Entry(1, Rank.NEWS, "A cry: someone is woken"),
    "collapse": Entry(3),
    "swing": Entry(4),
    "hit": Entry(4),
    "parry": Entry(2, Rank.NEWS, "The blade is turned aside"),
    "spear_windup": Entry(1, Rank.NEWS, "A spear draws back"),
    "spear_thrust": Entry(2),
    "shove": Entry(1, Rank.NEWS),
    "tell_thrust": Entry(1, Rank.NEWS, "Steel scrapes: a thrust"),
    "tell_sweep": Entry(1, Rank.NEWS, "A blade whirls: a sweep"),
    "tell_charge": Entry(1, Rank.NEWS, "Feet stamp: a charge"),
    "warden_strike": Entry(2, Rank.NEWS),
    "warden_flare": Entry(1, Rank.NEWS, "Low horns: something comes"),
    "warden_arrives": Entry(1, Rank.NEWS, "The ground shakes"),
    "throw": Entry(),
    "blast": Entry(2, Rank.NEWS, "The pot bursts"),
    "wave_start": Entry(1, Rank.NEWS, "A horn calls"),
    "wave_clear": Entry(1, Rank.NEWS, "A bell tolls"),
    "debris": Entry(3, Rank.TEXTURE),
    "debris_loose": Entry(1, Rank.NEWS),
    "page_drop": Entry(1, Rank.NEWS, "Paper flutters down"),
    "page_take": Entry(1, Rank.NEWS, bus=Bus.FRONT),
    "page_turn": Entry(3, bus=Bus.FRONT),
    "pin_right": Entry(1, Rank.NEWS, "A clear chord", Bus.FRONT),
    "pin_wrong": Entry(1, Rank.NEWS, "A sour chord", Bus.FRONT),
    "home": Entry(1, Rank.NEWS, "A latch lifts, and a sigh"),
    "door": Entry(2),
    "gate": Entry(1, Rank.NEWS, "The gate grinds open"),
    "ratchet": Entry(3),
    "pawl": Entry(1, Rank.NEWS, "The pawl snaps in"),
    "menu_move": Entry(2, bus=Bus.FRONT),
    "menu_accept": Entry(bus=Bus.FRONT),
    "menu_back": Entry(bus=Bus.FRONT),
}
SCORE: Final = ("score_lute", "score_viol", "score_flute", "score_chimes", "score_voices")
AIRS: Final = ("air_forest", "air_village", "air_indoors", "air_undercroft", "air_yard")
LOOPS: Final[Mapping[str, Loop]] = {
    **dict.fromkeys(AIRS, Loop(0.25)),
    "wind": Loop(0.3),
    "gale": Loop(0.3),
    "flame": Loop(0.12),
    "stir": Loop(0.06),
    "rope": Loop(0.08),
    **dict.fromkeys(SCORE, Loop(0.9, Bus.MUSIC)),
    "score_dawn": Loop(0.6, Bus.MUSIC),
    "score_pulse": Loop(0.6, Bus.MUSIC),
}


def takes_of(name: str) -> list[str]:
    """The files of a sound that is played once, without their ending."""
    count = SHOTS[name].takes
    return [name] if count == 1 else [f"{name}_{take + 1}" for take in range(count)]


FILES: Final = (*(take for name in SHOTS for take in takes_of(name)), *LOOPS)
