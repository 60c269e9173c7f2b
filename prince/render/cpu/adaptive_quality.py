"""Dynamic resolution, for a machine that cannot draw sixty frames a second.

The median frame time of each batch decides, so one hitch changes nothing. Quality drops at once,
but is raised only after a run of fast batches, and each failed raise makes that run four times as
long (exponential backoff). So a borderline machine settles instead of flapping.
"""

import statistics
import time
from collections.abc import Callable
from typing import Final, NamedTuple

BATCH_FRAMES: Final = 45
SLOW_S: Final = 0.0175  # quality drops when drawing a frame takes longer
AIM_S: Final = 0.014  # quality rises only if a frame is then expected to take less
CALM_BATCHES: Final = 4
PROVEN_BATCHES: Final = 40  # a raise that lasts this long has succeeded
LONGEST_CALM_BATCHES: Final = 1024
FEWEST_ROWS: Final = 340  # with fewer, words cannot be read


class Quality(NamedTuple):
    """The frame is ``shrink`` times smaller each way, and soft light has a share of its detail.

    ``saving`` is about how many times faster it is than the quality before it.
    """

    shrink: int
    light: float
    saving: float


QUALITIES: Final = (
    Quality(1, 1.0, 1.0),
    Quality(1, 0.5, 1.1),
    Quality(2, 0.5, 1.6),
    Quality(3, 0.5, 1.2),
    Quality(4, 0.5, 1.1),
)
FINEST: Final = QUALITIES[0]


class AdaptiveQuality:
    """Times each frame from ``begin`` to ``end``, and chooses the next one's quality.

    While ``held``, every frame is the finest and none is judged.
    """

    def __init__(self, clock: Callable[[], float] = time.perf_counter) -> None:
        self.held = False
        self._clock = clock
        self._step = self._coarsest = self._rows = 0
        self._began_s = 0.0
        self._batch_s: list[float] = []
        self._calm, self._calm_needed = 0, CALM_BATCHES
        self._on_trial = 0

    def begin(self, rows: int) -> Quality:
        """Start a frame that fills this many of the window's rows. A new size starts afresh."""
        if rows != self._rows:
            self._rows, self._step, self._calm_needed, self._on_trial = rows, 0, CALM_BATCHES, 0
            legible = [q for q in QUALITIES if q.shrink == 1 or rows / q.shrink >= FEWEST_ROWS]
            self._coarsest = len(legible) - 1
            self._batch_s.clear()
        self._began_s = self._clock()
        return FINEST if self.held else QUALITIES[self._step]

    def end(self) -> None:
        """The frame has been shown."""
        if self.held:
            return
        self._batch_s.append(self._clock() - self._began_s)
        if len(self._batch_s) == BATCH_FRAMES:
            self._judge(statistics.median(self._batch_s))
            self._batch_s.clear()

    def _judge(self, frame_s: float) -> None:
        roomy = self._step > 0 and frame_s * QUALITIES[self._step].saving < AIM_S
        self._calm = self._calm + 1 if roomy else 0
        if frame_s > SLOW_S:
            if self._on_trial:
                self._calm_needed = min(4 * self._calm_needed, LONGEST_CALM_BATCHES)
            self._step, self._on_trial = min(self._step + 1, self._coarsest), 0
        elif self._calm >= self._calm_needed:
            self._step, self._calm, self._on_trial = self._step - 1, 0, PROVEN_BATCHES
        elif self._on_trial:
            self._on_trial -= 1
            if not self._on_trial:
                self._calm_needed = CALM_BATCHES
