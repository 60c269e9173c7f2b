"""The kinds of row in the table of hints."""

from collections.abc import Callable
from enum import IntEnum, IntFlag, auto
from typing import NamedTuple

from prince.app.hud.hint_context import (
    HintContext,
)
from prince.app.input.bindings import Action


class Scope(IntFlag):
    """Where a hint applies. The two ``LEVEL`` scopes skip a map that places its own lessons."""

    FIRST_LEVEL = auto()
    LATER_LEVEL = auto()
    STORY = auto()
    PLAYED_STORY = auto()  # not in a replay
    ARENA = auto()
    FIRST_ARENA = auto()  # until the player has scored more than the first wave gives


class Priority(IntEnum):
    """What a line does about the line or banner that is already showing."""

    WAITS = auto()
    CUTS_IN = auto()  # replaces a line that has been up long enough to read
    AT_ONCE = auto()  # replaces any line, and ignores banners


class ControlHint(NamedTuple):
    """Keys in the footer. They show while ``due``, until ``used`` or ``patience_s`` runs out."""

    scope: Scope
    words: str
    actions: tuple[Action, ...]
    due: Callable[[HintContext], bool]
    used: Callable[[HintContext], bool] = lambda ctx: False
    patience_s: float = 40.0


class CueHint(NamedTuple):
    """A lesson with glyphs, in the sign while ``due``, until ``used`` or ``patience_s`` runs out.

    It gives way to the map's own lesson and to a fresh notice, and the footer gives way to it.
    """

    scope: Scope
    text: str
    due: Callable[[HintContext], bool]
    used: Callable[[HintContext], bool] = lambda ctx: False
    patience_s: float = 12.0


class LineHint(NamedTuple):
    """A sentence in the notice, said at most ``times`` in a run, with the key for ``action``.

    It fades early once it is ``stale``.
    """

    scope: Scope
    words: str
    due: Callable[[HintContext], bool]
    action: Action | None = None
    priority: Priority = Priority.WAITS
    times: float = 1
    stale: Callable[[HintContext], bool] = lambda ctx: False
