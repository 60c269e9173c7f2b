"""Decides when the prince is drawn sprinting, and when braced against a gust."""

from typing import Final

from prince.sim.prince import sprint_share
from prince.sim.world import Prince, PrinceState
from prince.tuning import TICK_S, Tuning
from prince.view.clips.player import Pose

STANDING_MPS: Final = 0.15
SPRINTS_FROM: Final = 0.3  # of the build from a run to a sprint
FOOTFALL_FRAMES: Final = 1.0  # a cycle this near its end counts as having come round
SKIDS_UNDER: Final = 0.95  # of a run's speed
OWN_PACE_MPS: Final = 0.8  # any faster than the gust, and he is running with it


def sprints(prince: Prince, shown: Pose | None, tuning: Tuning) -> bool:
    """Whether to draw the sprint next. It begins and ends only where the two cycles meet."""
    if shown is None or shown.clip.name not in ("prince_run", "prince_sprint"):
        return False
    clip = shown.clip
    cycle_m = (clip.ground_speed_mps or tuning.prince.run_mps) * clip.total_ms / 1000
    stride_frames = abs(prince.vx) * TICK_S / (cycle_m or 1) * len(clip.frames)
    if shown.step + stride_frames + FOOTFALL_FRAMES >= len(clip.frames):
        return sprint_share(prince, tuning) >= SPRINTS_FROM
    return clip.name == "prince_sprint" and prince.vx * prince.facing > 0


def skids(prince: Prince, tuning: Tuning) -> bool:
    """Whether a prince who was sprinting is now pulling up."""
    upright = prince.act is PrinceState.FREE and prince.grounded and not prince.torch_up
    slowed = 0 <= prince.vx * prince.facing < tuning.prince.run_mps * SKIDS_UNDER
    return upright and slowed and not prince.run_ticks


def is_driven(prince: Prince, drift_mps: float) -> bool:
    """Whether a gust, and not his own legs, is moving the prince."""
    if abs(drift_mps) < STANDING_MPS or not prince.grounded or prince.vx * drift_mps <= 0:
        return False
    return drift_mps * prince.facing < 0 or abs(prince.vx) < abs(drift_mps) + OWN_PACE_MPS
