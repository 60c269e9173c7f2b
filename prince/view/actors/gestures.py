"""The prince's gestures: cosmetic clips that the rules know nothing of, and any action ends."""

from collections.abc import Sequence
from typing import Final

from prince.sim.events import PRINCE, Damage, Event, Move, Pickup, Pin, Throw
from prince.sim.world import Prince, PrinceState
from prince.tuning import TICK_S
from prince.view.actors.gaits import STANDING_MPS
from prince.view.actors.move_clips import move_clip
from prince.view.clips.library import ClipLibrary
from prince.view.clips.player import Pose, once
from prince.view.clips.transitions import Transitions
from prince.view.easing import since_s

BRISK: Final = ("prince_throw", "prince_hurt")
BRISK_S: Final = 0.22  # on the move, where no join lays them over the gait, these hold this long
ABRUPT: Final = ("prince_land", "prince_skid", "prince_finish_rise")


class Gestures:
    """The gesture that is playing, if any."""

    def __init__(self, art: ClipLibrary, joins: Transitions) -> None:
        self._art, self._joins = art, joins
        self._name: str | None = None
        self._ticks = 0
        self._last_mps = 0.0

    @property
    def abrupt(self) -> bool:
        """Whether the gesture begins with no dissolve."""
        return self._name in ABRUPT

    def pose(self, between: float) -> Pose | None:
        """The gesture's pose at a moment since the last tick."""
        if self._name is None:
            return None
        return once(self._art.clip(self._name), since_s(self._ticks, between))

    def follow(self, prince: Prince, events: Sequence[Event], ending: str | None) -> None:
        """Move on by one tick. ``ending`` is the optional clip that ends a move just finished."""
        self._ticks += 1
        if ending and move_clip(self._art, ending):
            self._name, self._ticks = ending, 0
        for name in filter(None, map(self._started_by, events)):
            self._name, self._ticks = name, 0
        if self._name and (self._ends(self._name, prince) or prince.act is not PrinceState.FREE):
            self._name = None
        self._last_mps = prince.vx

    def _started_by(self, event: Event) -> str | None:
        match event:
            case Pickup():
                return "prince_take"
            case Pin():
                return "prince_pin"
            case Throw():
                return "prince_throw"
            case Damage(id=hurt) if hurt == PRINCE:
                return "prince_hurt"
            case Move(what="land"):
                return "prince_land"
            case Move(what="drop") if move_clip(self._art, "prince_drop"):
                return "prince_drop"
        return None

    def _ends(self, name: str, prince: Prince) -> bool:
        if name == "prince_drop":  # it holds its last frame until he lands
            return prince.grounded
        clip = self._art.clip(name)
        over = self._ticks * TICK_S * 1000 > clip.total_ms
        moving = abs(prince.vx) > STANDING_MPS or not prince.grounded
        if name == "prince_skid":  # it plays through the slide, unless he sets off again
            sliding = prince.grounded and 0 <= prince.vx * prince.facing < abs(self._last_mps)
            return over or (moving and not sliding)
        brisk = name in BRISK and self._ticks * TICK_S < BRISK_S
        if brisk and moving and prince.grounded and not self._ticks:
            brisk = not self._joins.overlay(clip)
        return over or (moving and not brisk)
