"""Sounds that are named by data and not by the catalogue. Each is optional.

``PREFIX_NAME`` replaces the sound ``NAME`` for a kind whose ``sounds`` is that prefix, and
``cue_NAME`` is played by the cue ``NAME`` in a figure's clip. Takes end in _1, _2 and so on.
"""

import re
from collections.abc import Iterable
from typing import Final

from prince.audio.catalogue import FILES, Shot
from prince.content.levels.level import Level
from prince.sim.context import TickContext
from prince.sim.world import Figure
from prince.view.clips.figure_clips import Kinds, kinds_in

CUE: Final = "cue"
REPLACEABLE: Final = (
    *("colour", "step_down", "shuffle", "lunge", "collapse", "rising"),
    *("spear_windup", "spear_thrust", "tell_charge", "warden_strike"),
)
_TAKE: Final = re.compile(r"_\d+$")
_ENDINGS: Final = tuple(f"_{name}" for name in REPLACEABLE)


def is_played(file: str) -> bool:
    """Whether the game has a use for a sound file of this name."""
    stem = _TAKE.sub("", file)
    return file in FILES or stem.startswith(f"{CUE}_") or stem.endswith(_ENDINGS)


def takes_among(files: Iterable[str], stem: str) -> list[str]:
    """The files that are takes of one sound."""
    return [file for file in files if file.startswith(stem) and _TAKE.sub("", file) == stem]


def voiced(shot: Shot, figure: Figure, ctx: TickContext, name: str = "") -> Shot:
    """A shot that prefers the figure's kind's own version of it, or of the sound ``name``."""
    prefix = ctx.rules.kind_of(figure).sounds
    return shot._replace(own=f"{prefix}_{name or shot.name}") if prefix else shot


def stems_in(level: Level, kinds: Kinds) -> list[str]:
    """Every sound that the kinds of a level may have."""
    prefixes = {kind.sounds for kind in kinds_in(level, kinds) if kind.sounds}
    return [prefix + ending for prefix in prefixes for ending in _ENDINGS]
