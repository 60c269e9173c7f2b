"""Detects footsteps and the sounds of work, from the cues of the animation clips.

Poses are computed as the view computes them, so a replaced walk clip brings its own steps. No
sprite sheet is decoded.
"""

import heapq
from collections.abc import Mapping, Sequence
from typing import Final

from prince.content.sprites.clip import Clip
from prince.sim.context import TickContext
from prince.sim.events import Event
from prince.sim.storm.weather import drift_mps, felt_mps
from prince.sim.wander import in_view
from prince.sim.world import DrainedState, Figure, Role, Walker
from prince.view.actors.drained import FigureView
from prince.view.actors.prince import PrinceView
from prince.view.clips.library import ClipLibrary

MOST_WALKERS: Final = 4  # beyond a few, steps are a blur that hides the nearest
MOST_WORKERS: Final = 3
WALKING: Final = (DrainedState.RUSH, DrainedState.HOMING)


class Feet:
    """Tracks the animations of the prince and the nearest walkers."""

    def __init__(self, clips: Mapping[str, Clip]) -> None:
        self._art = ClipLibrary(clips)
        self._cued = {name for name, clip in clips.items() if any(f.cues for f in clip.frames)}
        self._prince: PrinceView | None = None
        self._figures: dict[int, FigureView] = {}

    def forget(self) -> None:
        """Reset after the run jumps."""
        self._prince, self._figures = None, {}

    def observe(self, ctx: TickContext, events: Sequence[Event]) -> list[tuple[Walker, str]]:
        """Move on by one tick, and return each cue that was passed, and by whom."""
        prince, art = ctx.prince, self._art
        self._prince = self._prince or PrinceView(art, prince)
        cues = self._prince.observe(ctx.world, ctx.rules, events, felt_mps(ctx), drift_mps(ctx))
        stepped: list[tuple[Walker, str]] = [(prince, "footstep")] if "footstep" in cues else []
        walkers = [
            f
            for f in ctx.world.figures
            if f.state in WALKING or (f.role is Role.PACER and in_view(ctx, f))
        ]
        nearest = heapq.nsmallest(MOST_WALKERS, walkers, key=lambda f: abs(f.x - prince.x))
        workers = [f for f in ctx.world.figures if f.loop and self._is_heard_working(f, ctx)]
        nearest += heapq.nsmallest(MOST_WORKERS, workers, key=lambda f: abs(f.x - prince.x))
        self._figures = {f.id: self._figures.get(f.id) or FigureView(art, f) for f in nearest}
        return stepped + [(f, cue) for f in nearest for cue in self._figures[f.id].observe(f, ctx)]

    def _is_heard_working(self, figure: Figure, ctx: TickContext) -> bool:
        clip = f"{ctx.rules.kind_of(figure).clips}_{figure.loop}"
        return clip in self._cued and figure.state is DrainedState.WANDER and in_view(ctx, figure)
