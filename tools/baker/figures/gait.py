"""The path of one foot through a cycle, on a treadmill.

While it bears weight the foot moves back at exactly the ground's speed, so it cannot slide when
the game plays the clip by distance travelled. Phase 0 is the moment it lands.
"""

from collections.abc import Callable
from dataclasses import dataclass

from scipy.interpolate import CubicHermiteSpline, PchipInterpolator

from tools.baker.figures.pose import Foot


@dataclass(frozen=True)
class Gait:
    stance: float  # the share of the cycle spent on the ground
    ahead: float  # the share of the stance spent ahead of the body
    paw: float  # how fast the foot is already moving back as it lands; 1 matches the ground
    lift: dict[float, float]  # by phase
    pitch: dict[float, float]

    def path(self, stride: float) -> Callable[[float], Foot]:
        """The foot by phase, for a cycle that covers `stride`."""
        front = stride * self.stance * self.ahead
        ends = [front - stride * self.stance, front]
        swing = CubicHermiteSpline([self.stance, 1], ends, [-stride, -stride * self.paw])
        lift, pitch = (PchipInterpolator([*k], [*k.values()]) for k in (self.lift, self.pitch))

        def foot(phase: float) -> Foot:
            phase %= 1
            x = front - stride * phase if phase <= self.stance else float(swing(phase))
            return Foot(x, float(lift(phase)), float(pitch(phase)))

        return foot


WALK = Gait(
    stance=0.6,
    ahead=0.4,
    paw=0.5,
    lift={0: 0, 0.6: 0, 0.7: 12, 0.82: 9, 0.93: 7, 1: 0},
    pitch={0: 20, 0.1: 0, 0.28: 0, 0.4: -11, 0.5: -30, 0.6: -58, 0.68: -64, 0.85: -10, 1: 20},
)
RUN = Gait(
    stance=0.3,
    ahead=0.33,
    paw=1.0,
    lift={0: 0, 0.3: 0, 0.42: 44, 0.58: 80, 0.76: 52, 0.9: 26, 1: 0},
    pitch={0: 8, 0.05: 0, 0.12: 0, 0.3: -54, 0.5: -118, 0.72: -64, 0.9: 6, 1: 8},
)
# Too low to the ground for a run: a fall that the feet keep catching.
SCRAMBLE = Gait(
    stance=0.38,
    ahead=0.3,
    paw=0.9,
    lift={0: 0, 0.38: 0, 0.5: 30, 0.64: 50, 0.8: 32, 0.92: 16, 1: 0},
    pitch={0: 2, 0.05: 0, 0.15: 0, 0.38: -58, 0.55: -104, 0.75: -56, 0.92: -4, 1: 2},
)
SHUFFLE = Gait(
    stance=0.62,
    ahead=0.4,
    paw=0.3,
    lift={0: 0, 0.62: 0, 0.72: 7, 0.9: 6, 1: 0},
    pitch={0: 8, 0.08: 0, 0.34: 0, 0.5: -20, 0.62: -46, 0.72: -46, 0.9: -6, 1: 8},
)
# The toe hangs, and barely clears the ground.
DRAG = Gait(
    stance=0.58,
    ahead=0.34,
    paw=0.2,
    lift={0: 0, 0.58: 0, 0.66: 6, 0.86: 5, 1: 0},
    pitch={0: -8, 0.08: 0, 0.28: 0, 0.45: -24, 0.58: -56, 0.72: -70, 0.88: -42, 1: -8},
)
