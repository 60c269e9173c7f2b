"""Lists the sound files to preload for a level or a mood, so the rest stay out of memory.

The list follows a level's features, so it also covers a player's own maps.
"""

from collections.abc import Iterable
from typing import Final

from prince.audio.catalogue import KNOWING, LOOPS, SCORE, SHOTS, takes_of
from prince.audio.director import NOW_AND_THEN, Mood
from prince.audio.listener import open_air_of
from prince.audio.thing_sounds import heard_of_things
from prince.content.levels.level import Level
from prince.content.levels.mode import YARD
from prince.view.clips.figure_clips import Kinds, kinds_in

MENUS: Final = ("menu_move", "menu_accept", "menu_back", "page_turn")
MOODS: Final = {
    "title": ("air_forest", *SCORE),
    "dawn": ("score_dawn", "bird"),
    "beacon": ("wind", *SCORE, "beacon_catches", "valley_bell"),
    "dark": ("wind", "quench", "stillness"),
}
ANYWHERE: Final = (
    *("flame", "torch_up", "torch_down", "jump", "land", "roll", "knockdown", "death"),
    *("stir", "heartbeat", "step_down", "rising", "collapse", "swing", "hit"),
    *("chain_swing", "chain_step", "last_blow", "ledge_catch", "ledge_climb", "ledge_drop"),
)
STORY: Final = (*SCORE, *KNOWING, "colour", "lunge", "sprint")
ARENA: Final = (
    *("score_pulse", "wave_start", "wave_clear", "hurt", "throw", "blast"),
    *("warden_flare", "warden_arrives", "warden_strike", "step_warden"),
    *("tell_thrust", "tell_sweep", "tell_charge"),
)
OIL: Final = ("oil_lit", "oil_fed", "oil_low", "oil_out")
RELICS: Final = ("shutters", "relic_hum", "relic_taken", "handbell", "sear")
PAGES: Final = (
    *("page_drop", "page_take", "snatch", "pin_right", "pin_wrong", "woken"),
    *("home", "homecoming"),
)
GATEKEEPER: Final = ("spear_windup", "spear_thrust", "parry", "shove")
BEHAVIOURS: Final = {
    "guard": GATEKEEPER,
    "warden": ("step_warden", "tell_charge", "warden_strike", "parry"),
}
INDOORS: Final = ("air_indoors", "timber", "door", "step_wood", "step_stone")
STORM: Final = ("wind", "gale", "debris", "debris_loose")
GUSTS: Final = ("gust_warning", "gust", "gust_sheltered")
WINDLASS: Final = ("ratchet", "rope", "pawl")


def preload_files(level: Level | None, mood: Mood, kinds: Kinds | None = None) -> frozenset[str]:
    """The files to preload. A mood overrides the level."""
    heard = MOODS[mood] if mood else _heard_in(level) if level else ()
    present = kinds_in(level, kinds) if level and kinds and not mood else ()
    armed = (name for kind in present for name in BEHAVIOURS.get(kind.behaviour, ()))
    return files_of([*MENUS, *heard, *armed])


def files_of(names: Iterable[str]) -> frozenset[str]:
    """Every take of these sounds. The parts of the score come together, or not at all."""
    names = set(names)
    names.update(SCORE if names.intersection(SCORE) else ())
    takes = (take for name in names & SHOTS.keys() for take in takes_of(name))
    return frozenset([*takes, *(names & LOOPS.keys())])


def _heard_in(level: Level) -> list[str]:
    air = open_air_of(level)
    heard = [*ANYWHERE, air, NOW_AND_THEN[air][0], *(ARENA if level.waves else STORY)]
    heard += ("step_stone", "shuffle_stone") if level.dark else ("step_road", "shuffle")
    for has, names in (
        (level.waves not in ("", YARD), OIL),
        (level.plinths, RELICS),
        (level.doors, PAGES),
        (level.post, GATEKEEPER),
        (level.entrances, INDOORS),
        (level.storm, STORM),
        (level.storm and not level.waves, GUSTS),
        (level.windlass, WINDLASS),
        (level.gate, ("gate",)),
        (level.pits, ("fall",)),
    ):
        heard += names if has else ()
    return heard + heard_of_things(level)
