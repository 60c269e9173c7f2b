"""The clips that the view draws, and the plain shape that stands in for each if it is missing."""

from collections.abc import Mapping
from typing import Final, Literal, NamedTuple

from prince.content.levels.houses import House
from prince.content.levels.level import LOOPS, Layer, Level
from prince.content.levels.mode import YARD
from prince.render.canvas import WHITE, Colour, Point
from prince.sim.physics.objects import DEBRIS
from prince.sim.world import STILL_POSES, Attack
from prince.view import palette
from prince.view.clips import thing_clips
from prince.view.clips.airs import BUILT_KIT, GRATE, air_clip, bays_clip, light_clip
from prince.view.clips.figure_clips import Kinds, needed_by_figures, optional_for_figures

BUILD_SUFFIXES: Final = ("", "_hat", "_scarf", "_hood")
DYES: Final = "dyes_"  # before a clip's name, it names that clip's colours
DISTANT_PARALLAX: Final = 0.25
CONE_REACH_M: Final = 4.2
CONE_HALF_DEG: Final = 20.0
BEAM: Final = ("beam_warm", "beam_gain", "beam_haze")


class StandIn(NamedTuple):
    """A flat shape. ``pivot`` is in shares of its size; with an ``alpha`` of 0 nothing shows."""

    width_m: float = 1.0
    height_m: float = 1.0
    colour: Colour = palette.STONE
    pivot: Point = (0.5, 1.0)
    alpha: float = 1.0
    shape: Literal["slab", "wedge"] = "slab"
    mask: bool = False


_NOTHING: Final = StandIn(0.1, 0.1, alpha=0)
_PRINCE: Final = StandIn(0.45, 1.75, palette.RED)
_STANDING: Final = StandIn(0.45, 1.75, WHITE, mask=True)
_LYING: Final = StandIn(1.75, 0.3, WHITE, mask=True)
_LIMB: Final = StandIn(0.3, 0.07, palette.INK, (0.0, 0.5))
_PAPER: Final = StandIn(0.16, 0.2, palette.PAGE)
_SCRAP: Final = StandIn(0.14, 0.14, WHITE, (0.5, 0.5), mask=True)
_SPARK: Final = StandIn(0.04, 0.04, palette.FIRE, (0.5, 0.5))
_HOUSE: Final = StandIn(1.2, 2.2)

_PRINCE_ACTS: Final = (
    *("idle", "guard", "walk", "run", "jump", "fall", "land", "roll"),
    *("swing", "miss", "shoved", "death", "take", "pin"),
)
_DRAINED_ACTS: Final = (
    *(f"still_{pose + 1}" for pose in range(STILL_POSES)),
    *LOOPS,
    *("walk", "stir", "rush", "stagger", "fall", "rising"),
)
_GATEKEEPER_ACTS: Final = (
    *("post", "ready", "windup", "thrust", "recover"),
    *("fall", "rising", "walk", "still"),
)

STAND_INS: Final[dict[str, StandIn]] = {
    **{f"prince_{act}": _PRINCE for act in _PRINCE_ACTS},
    **{f"drained_{act}": _STANDING for act in _DRAINED_ACTS},
    **{f"gatekeeper_{act}": _STANDING for act in _GATEKEEPER_ACTS},
    **dict.fromkeys(("drained_downed", "gatekeeper_downed"), _LYING),
    **dict.fromkeys(("prince_arm_upper", "prince_arm_fore", "torch"), _LIMB),
    **dict.fromkeys(("page_lit", "page_fallen", "page_pinned"), _PAPER),
    "page_corner": _SCRAP,
    "rag": _SCRAP._replace(width_m=0.07),
    "eye": _SPARK._replace(colour=palette.EYE),
    "ember": _SPARK,
    "flame": StandIn(0.14, 0.3, palette.FIRE),
    "cone_haze": StandIn(CONE_REACH_M, 3.06, palette.FIRE, (0.0, 0.5), 0.45, "wedge"),
    **dict.fromkeys(("cone_warm", "cone_gain", "cone_drift", "halo_warm", "halo"), _NOTHING),
    **dict.fromkeys(("pool_warm", "pool", "leaf", "vignette", "contact_shadow"), _NOTHING),
}
_GATE: Final[dict[str, StandIn]] = {
    "gate_back": _NOTHING,
    "gate_bars": StandIn(0.2, 3.0, palette.INK),
    "gate_front": _NOTHING,
}
_BOX: Final = StandIn(0.6, 0.6, palette.INK, (0.5, 0.5))
_BLOWN: Final = _LYING._replace(pivot=(0.5, 0.5))
_GIANT: Final = StandIn(1.0, 2.6, WHITE, mask=True)
_BREED_ACTS: Final = ("still", "walk", "stir", "step", "rush", "fall")
_WARDEN_ACTS: Final = (
    *("ready", "walk", "fall"),
    *(f"{attack}{part}" for attack in Attack for part in ("_windup", "", "_recover")),
)
_WAVES: Final[dict[str, StandIn]] = {
    **{f"prince_{act}": _PRINCE for act in ("throw", "hurt", "knocked")},
    **{f"{breed}_{act}": _STANDING for breed in ("frail", "heavy") for act in _BREED_ACTS},
    **{f"warden_{act}": _GIANT for act in _WARDEN_ACTS},
    **dict.fromkeys(("frail_downed", "heavy_downed", "warden_downed"), _LYING),
    **dict.fromkeys(("drained_blown", "frail_blown", "heavy_blown"), _BLOWN),
    **dict.fromkeys(("fireball_soot", "blast_glow", "blast_warm", "scorch"), _NOTHING),
    "frail_stagger": _STANDING,
    # The fireball is scaled by the width of its frame, which for a stand-in is one pixel.
    "fireball": StandIn(0.007, 0.007, palette.FIRE, (0.0, 0.0)),
    "splinter": _BOX._replace(width_m=0.3, height_m=0.05),
    "pot": _BOX._replace(width_m=0.24, height_m=0.24),
    "flare": StandIn(0.3, 4.0, palette.EYE),
    "flare_gloom": _NOTHING,
}
_CRATES: Final[dict[str, StandIn]] = {"debris_crate": _BOX}
_STORM: Final[dict[str, StandIn]] = {
    **{f"prince_{act}": _PRINCE for act in ("knocked", "lean", "lean_walk")},
    **{f"debris_{kind}": _BOX for kind in (*DEBRIS, "box")},
    "wind_streak": _NOTHING,
    "gust": _NOTHING,
}
_WINDLASS: Final[dict[str, StandIn]] = {
    "prince_crank": _PRINCE,
    "windlass": StandIn(0.2, 1.05, palette.INK),
    "windlass_crank": StandIn(0.08, 0.5, palette.INK),
    "windlass_pawl": _LIMB._replace(pivot=(1.0, 0.5)),
    "last_gate": _GATE["gate_bars"],
}
_MORNING: Final[dict[str, StandIn]] = dict.fromkeys(("daybreak", "dawn_sky"), _NOTHING)
_ENDINGS: Final[dict[str, StandIn]] = dict.fromkeys(
    (f"ending_{part}" for part in ("overlook", "valley", "tower", "ridge", "bank", "blaze")),
    _NOTHING,
)
_JOINS: Final = (
    *(f"prince_{gait}_into_{rest}" for gait in ("run", "walk") for rest in ("idle", "guard")),
    *(f"prince_idle_into_{act}" for act in ("run", "walk", "guard")),
    *(f"prince_guard_into_{act}" for act in ("run", "walk", "idle")),
    *(f"prince_{act}_into_run" for act in ("fall", "roll", "walk")),
    *(f"prince_run_into_{act}" for act in ("walk", "swing", "miss", "jump", "roll")),
    *(f"drained_{act}_into_stir" for act in (*LOOPS, "walk", "still_2", "still_3", "still_4")),
    *(f"drained_{act}_into_rush" for act in ("stagger", "rising", "stir")),
    *("drained_rising_into_walk", "drained_grab"),
)
_WAVE_JOINS: Final = (
    *(f"prince_{act}_into_{gait}" for act in ("throw", "hurt") for gait in ("run", "walk")),
    *(f"{breed}_{act}" for breed in ("frail", "heavy") for act in ("stir_into_rush", "grab")),
    "frail_stagger_into_rush",
)
_DYED: Final = (
    *(f"{DYES}drained_{act}" for act in ("walk", "walk_into_stir", "home")),
    f"{DYES}gatekeeper_post",
)  # one from each sheet, for preloading
_ON_STAIRS: Final = tuple(
    f"prince_{act}_{way}" for act in ("idle", "guard", "walk", "run") for way in ("up", "down")
)
_CHAIN: Final = ("backhand", "backhand_miss", "finish", "finish_rise")
_SPRINT: Final = ("sprint", "skid", "run_into_sprint", "sprint_into_run")
_ON_LIPS: Final = ("catch", "hang", "climb", "drop")
_ROOMS: Final = StandIn(6.4, 4.5)
_KEEPSAKE: Final = StandIn(0.3, 0.3, palette.PAGE)
_LIPS: Final[dict[str, StandIn]] = {"lip": StandIn(0.5, 0.12, palette.MOON, (0.0, 0.0))}
_THINGS: Final[dict[str, StandIn]] = {
    **{name: StandIn(*size) for name, size in thing_clips.SIZES_M.items()},
    **{name: StandIn(*size, pivot=(0.0, 0.0)) for name, size in thing_clips.TILES_M.items()},
    **{name: StandIn(m, m, palette.PAGE, (0.5, 0.5)) for name, m in thing_clips.MARKS_M.items()},
    **dict.fromkeys((*thing_clips.TRIMMINGS, *thing_clips.FIRELIGHT), _NOTHING),
}
_PROPS: Final[dict[str, StandIn]] = {
    "lantern": StandIn(0.2, 0.35, palette.INK, (0.5, 0.0)),
    "lantern_lit": StandIn(0.2, 0.35, palette.FIRE, (0.5, 0.0)),
    "blindfold": StandIn(0.3, 0.08, palette.PAGE, (0.8, 0.5)),
}
_EVERY: Final = (
    STAND_INS | _THINGS | _PROPS | _LIPS | _GATE | _WAVES | _STORM | _WINDLASS | _MORNING | _ENDINGS
)


def has_stand_in(name: str) -> bool:
    """Whether a clip is one that the game needs, so that no other is played in its place."""
    return name in _EVERY


def stand_in_for(name: str) -> StandIn:
    """What is drawn when this clip cannot be."""
    if name.startswith("house_"):
        return _NOTHING if name.endswith(("_awake", "_glow")) else _HOUSE
    if name.startswith("inside_"):
        return _NOTHING if name.endswith(("_cut", "_glow")) else _ROOMS
    if name.startswith(("keepsake_", "near_miss_")):
        return _KEEPSAKE
    for suffix in BUILD_SUFFIXES:
        if found := _EVERY.get(name.removesuffix(suffix)):
            return found
    return StandIn()


def keepsake_clip(sort: str, house: str, text_id: str) -> str:
    """The clip of a text's ``keepsake`` or ``near_miss``."""
    return f"{sort}_{house}_{text_id}"


def distant_layers(level: Level) -> list[Layer]:
    """The sky, and what is so far off that it hardly moves against it."""
    return [layer for layer in level.behind if layer.parallax_x <= DISTANT_PARALLAX]


def optional_clips(level: Level, kinds: Kinds | None = None) -> list[str]:
    """The clips that are drawn if a manifest gives them. Builds are too."""
    glows = (f"inside_{way_in.house}_glow" for way_in in level.entrances)
    climbs = _ON_STAIRS if any(floor.stairs for floor in level.floors) else ()
    acts = [*_CHAIN, *(() if level.dark or level.waves else _SPRINT)]
    acts += [*(_ON_LIPS if level.lips or level.carts else ()), *(("brace",) if level.storm else ())]
    acts += ("haul", "push", "pull") if level.carts else ()
    extras = ["drained_step", *BEAM, *figure_extras(level), *(f"prince_{act}" for act in acts)]
    figures = [*needed_by_figures(level, kinds or {}), *optional_for_figures(level, kinds or {})]
    extras += [*figures, *(DYES + name for name in figures)]
    for room in level.rooms if level.is_built else ():
        extras += bays_clip(room), light_clip(room)
    return [*extras, *glows, *climbs, *_JOINS, *(_WAVE_JOINS if level.waves else ())]


def figure_extras(level: Level) -> list[str]:
    """The Drained's optional lunges, poses at home and dye maps."""
    if level.waves:
        lunges = [f"{sort}_lunge" for sort in ("drained", "frail", "heavy")]
        return lunges if level.waves == YARD else [*lunges, *_DYED[:2]]
    return ["drained_lunge", "drained_home", "gatekeeper_home", *_DYED]


def needed_clips(
    level: Level, houses: Mapping[str, House] | None = None, kinds: Kinds | None = None
) -> list[str]:
    """Every clip that drawing this level asks for. Given the houses, their keepsakes too."""
    names = [*STAND_INS, *(_WINDLASS if level.windlass else _GATE if level.gate else ())]
    names += ["daybreak"] if level.dark and level.exit else []
    names += ["dawn_sky"] if level.next is None and not level.waves else []
    names += [*(_WAVES if level.waves else ()), *(_STORM if level.storm else ())]
    names += _ENDINGS if level.beacon or level.trough else ()
    names += _CRATES if level.crates else ()
    names += _LIPS if level.lips else ()
    names += needed_by_figures(level, kinds) if kinds else ()
    names += thing_clips.thing_clips(level)
    names += [*BUILT_KIT, *GRATE, *map(air_clip, level.rooms)] if level.is_built else []
    for door in level.doors:
        parts = ("", "_awake", "_glow") if door.has_writer else ("",)
        names += [f"house_{door.house}{part}" for part in parts]
        if level.shelves and door.has_writer and houses and door.house in houses:
            for page in houses[door.house].pages:
                sorts = {"keepsake": page.keepsake, "near_miss": page.near_miss}
                names += [keepsake_clip(sort, door.house, page.id) for sort in sorts if sorts[sort]]
    names += [f"inside_{way_in.house}{part}" for way_in in level.entrances for part in ("", "_cut")]
    names += [prop.clip for layer in (*level.behind, *level.in_front) for prop in layer.props]
    return list(dict.fromkeys(names))
