"""The table of every sound that the game plays, and the requests ``Shot`` and ``Bed``.

A sound's loudness is set in its file. The table holds only what a file cannot: the number of takes
(variants), the priority, and the caption.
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
    """Priority for voice stealing: a sound may replace one of its own rank or lower."""

    TEXTURE = 0
    ACTION = 1
    NEWS = 2  # the player must hear it, at any distance


class SoundEntry(NamedTuple):
    """A sound played once. With several ``takes``, its files end in _1, _2 and so on."""

    takes: int = 1
    rank: Rank = Rank.ACTION
    caption: str | None = None
    bus: Bus = Bus.WORLD


class Loop(NamedTuple):
    """A looping sound. Its gain follows the target with a time constant of ``lag_s``."""

    lag_s: float
    bus: Bus = Bus.WORLD


class Shot(NamedTuple):
    """A request to play a sound once. ``pan`` runs from -1, left, to 1.

    If there is a sound called ``own``, it plays instead, with the rank and caption of ``name``.
    """

    name: str
    gain: float = 1.0
    pan: float = 0.0
    own: str = ""


class Bed(NamedTuple):
    """A request for a loop: its target gain and pan."""

    gain: float
    pan: float = 0.0


# The night's tune, a note for each person whom the prince comes to know.
KNOWING: Final = tuple(f"known_{note}" for note in "adefdcfgedgfeda")
SHOTS: Final[Mapping[str, SoundEntry]] = {
    "owl": SoundEntry(2, Rank.TEXTURE),
    "timber": SoundEntry(3, Rank.TEXTURE),
    "drip": SoundEntry(4, Rank.TEXTURE),
    "bird": SoundEntry(3, Rank.TEXTURE, bus=Bus.FRONT),
    "step_road": SoundEntry(5, Rank.TEXTURE),
    "step_wood": SoundEntry(4, Rank.TEXTURE),
    "step_stone": SoundEntry(4, Rank.TEXTURE),
    "shuffle": SoundEntry(4, Rank.TEXTURE),
    "shuffle_stone": SoundEntry(3, Rank.TEXTURE),
    "step_warden": SoundEntry(2),
    "cue": SoundEntry(0, Rank.TEXTURE),  # silent, but for the shot's `own` sound
    "torch_up": SoundEntry(2),
    "torch_down": SoundEntry(),
    "jump": SoundEntry(2),
    "land": SoundEntry(2),
    "roll": SoundEntry(2),
    "ledge_catch": SoundEntry(),
    "ledge_climb": SoundEntry(),
    "ledge_drop": SoundEntry(),
    "fall": SoundEntry(1, Rank.NEWS),
    "knockdown": SoundEntry(1, Rank.NEWS),
    "hurt": SoundEntry(2, Rank.NEWS),
    "death": SoundEntry(1, Rank.NEWS, bus=Bus.FRONT),
    "heartbeat": SoundEntry(1, Rank.NEWS),
    "colour": SoundEntry(2),
    **dict.fromkeys(KNOWING, SoundEntry(1, Rank.NEWS, "A chime: he knows them", Bus.FRONT)),
    "lunge": SoundEntry(2, Rank.NEWS, "A snarl: it lunges"),
    "step_down": SoundEntry(3, caption="A dry breath, a step"),
    "rising": SoundEntry(2, caption="Something gets up"),
    "woken": SoundEntry(1, Rank.NEWS, "A cry: someone is woken"),
    "collapse": SoundEntry(3),
    "swing": SoundEntry(4),
    "hit": SoundEntry(4),
    "chain_swing": SoundEntry(2),
    "chain_step": SoundEntry(),
    "last_blow": SoundEntry(1, Rank.NEWS, "A low bell: the last blow"),
    "parry": SoundEntry(2, Rank.NEWS, "The blade is turned aside"),
    "spear_windup": SoundEntry(1, Rank.NEWS, "A spear draws back"),
    "spear_thrust": SoundEntry(2),
    "shove": SoundEntry(1, Rank.NEWS),
    "tell_thrust": SoundEntry(1, Rank.NEWS, "Steel scrapes: a thrust"),
    "tell_sweep": SoundEntry(1, Rank.NEWS, "A blade whirls: a sweep"),
    "tell_charge": SoundEntry(1, Rank.NEWS, "Feet stamp: a charge"),
    "warden_strike": SoundEntry(2, Rank.NEWS),
    "warden_flare": SoundEntry(1, Rank.NEWS, "Low horns: something comes"),
    "warden_arrives": SoundEntry(1, Rank.NEWS, "The ground shakes"),
    "throw": SoundEntry(),
    "blast": SoundEntry(2, Rank.NEWS, "The pot bursts"),
    "wave_start": SoundEntry(1, Rank.NEWS, "A horn calls"),
    "wave_clear": SoundEntry(1, Rank.NEWS, "A bell tolls"),
    "oil_lit": SoundEntry(1, Rank.NEWS, "The wick draws: the oil is burning"),
    "oil_fed": SoundEntry(2, caption="The flame flares"),
    "oil_low": SoundEntry(1, Rank.NEWS, "The flame gutters"),
    "oil_out": SoundEntry(1, Rank.NEWS, "The flame dies", Bus.FRONT),
    "shutters": SoundEntry(1, Rank.NEWS, "Shutters lift from the relics"),
    "relic_taken": SoundEntry(1, Rank.NEWS, "A bright chord: the relic is his"),
    "handbell": SoundEntry(caption="The handbell rings"),
    "sear": SoundEntry(2, caption="Something burns"),
    "debris": SoundEntry(3, Rank.TEXTURE),
    "debris_loose": SoundEntry(1, Rank.NEWS),
    "gust_warning": SoundEntry(1, Rank.NEWS, "The wind rises: a gust is coming"),
    "snatch": SoundEntry(1, Rank.NEWS, "Paper is snatched"),
    "page_drop": SoundEntry(1, Rank.NEWS, "Paper flutters down"),
    "page_take": SoundEntry(1, Rank.NEWS, bus=Bus.FRONT),
    "page_turn": SoundEntry(3, bus=Bus.FRONT),
    "pin_right": SoundEntry(1, Rank.NEWS, "A clear chord", Bus.FRONT),
    "pin_wrong": SoundEntry(1, Rank.NEWS, "A sour chord", Bus.FRONT),
    "home": SoundEntry(1, Rank.NEWS, "A latch lifts, and a sigh"),
    "homecoming": SoundEntry(1, Rank.NEWS, "The tune comes to rest", Bus.MUSIC),
    "door": SoundEntry(2),
    "gate": SoundEntry(1, Rank.NEWS, "The gate grinds open"),
    "ratchet": SoundEntry(3),
    "pawl": SoundEntry(1, Rank.NEWS, "The pawl snaps in"),
    "kindle": SoundEntry(1, Rank.NEWS, "A fire catches"),
    "snuff": SoundEntry(caption="A fire goes out"),
    "brazier_smash": SoundEntry(1, Rank.NEWS, "A brazier is smashed"),
    "lantern": SoundEntry(1, Rank.NEWS, "A lantern kindles"),
    "singe": SoundEntry(caption="A rope smoulders"),
    "rope_snap": SoundEntry(1, Rank.NEWS, "A rope snaps"),
    "cart_grip": SoundEntry(),
    "cart_release": SoundEntry(),
    "cart_tip": SoundEntry(caption="A cart tips over the edge"),
    "crash": SoundEntry(1, Rank.NEWS, "Timber crashes down"),
    "weight_land": SoundEntry(1, Rank.NEWS, "A great weight lands"),
    "bell_land": SoundEntry(1, Rank.NEWS, "A cracked bell rings"),
    "chandelier_land": SoundEntry(1, Rank.NEWS),
    "plate_down": SoundEntry(caption="A plate sinks"),
    "plate_up": SoundEntry(),
    "portcullis_rise": SoundEntry(1, Rank.NEWS, "A portcullis rises"),
    "portcullis_open": SoundEntry(),
    "portcullis_fall": SoundEntry(),
    "portcullis_shut": SoundEntry(1, Rank.NEWS, "A portcullis slams"),
    "planks_creak": SoundEntry(1, Rank.NEWS, "Rotten planks creak"),
    "splinter": SoundEntry(1, Rank.NEWS, "Wood splinters"),
    "beacon_catches": SoundEntry(1, Rank.NEWS, "The beacon catches, and roars", Bus.FRONT),
    "valley_bell": SoundEntry(1, Rank.NEWS, "Far off, one pull on a bell", Bus.FRONT),
    "quench": SoundEntry(1, Rank.NEWS, "The torch hisses out", Bus.FRONT),
    "stillness": SoundEntry(1, Rank.NEWS, "The tune slows, and stops", Bus.MUSIC),
    "menu_move": SoundEntry(2, bus=Bus.FRONT),
    "menu_accept": SoundEntry(bus=Bus.FRONT),
    "menu_back": SoundEntry(bus=Bus.FRONT),
}
SCORE: Final = ("score_lute", "score_viol", "score_flute", "score_chimes", "score_voices")
AIRS: Final = (
    *("air_forest", "air_village", "air_indoors", "air_undercroft", "air_yard"),
    *("air_water", "air_hall", "air_chapel", "air_nursery"),
)
LOOPS: Final[Mapping[str, Loop]] = {
    **dict.fromkeys(AIRS, Loop(0.25)),
    "wind": Loop(0.3),
    "gale": Loop(0.3),
    "gust": Loop(0.12),
    "gust_sheltered": Loop(0.12),
    "sprint": Loop(0.15),
    "flame": Loop(0.12),
    "stir": Loop(0.06),
    "rope": Loop(0.08),
    "crackle": Loop(0.2),
    "smoulder": Loop(0.05),
    "relic_hum": Loop(0.05),
    "cart_roll": Loop(0.07),
    **dict.fromkeys(SCORE, Loop(0.9, Bus.MUSIC)),
    "score_dawn": Loop(0.6, Bus.MUSIC),
    "score_pulse": Loop(0.6, Bus.MUSIC),
}


def takes_of(name: str) -> list[str]:
    """The file names of a one-shot sound, without the extension."""
    count = SHOTS[name].takes
    return [name] if count == 1 else [f"{name}_{take + 1}" for take in range(count)]


FILES: Final = (*(take for name in SHOTS for take in takes_of(name)), *LOOPS)
