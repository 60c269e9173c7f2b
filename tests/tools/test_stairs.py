"""The prince's feet, the painted treads and the view agree about a flight."""

import numpy as np
import pytest

pytest.importorskip("skia")

from prince.view.actors.stair_poses import CYCLE_TREADS, RISER_M
from tools.baker.figures import prince_stairs
from tools.baker.figures.pose import UNITS_PER_M
from tools.baker.figures.prince_stairs import ANKLE_BEHIND, CLIPS, GOING, HEADROOM, RISE
from tools.baker.figures.skeleton import BALL, solve
from tools.baker.insides.fabric import RISERS
from tools.baker.undercroft.rock import RISER_PX
from tools.baker.yard.scaffold import TREADS


def test_every_painted_flight_has_the_risers_that_the_view_expects():
    assert (round(2.4 / RISER_M), round(2.6 / RISER_M)) == (RISERS, TREADS)
    assert RISER_PX / 100 == RISE / UNITS_PER_M == RISER_M


@pytest.mark.parametrize("clip", CLIPS, ids=lambda clip: clip.name)
def test_a_foot_that_bears_weight_is_on_a_tread(content, clip):
    act, _, word = clip.name.partition("_")
    way, treads = 1 if word == "up" else -1, CYCLE_TREADS.get(f"prince_{act}")
    shipped, planted = content.clips[f"prince_{clip.name}"], []
    assert len(shipped.frames) == clip.frames
    for frame in range(clip.frames):
        passed = treads * (frame + 0.5) / clip.frames if treads else 0.5
        bones = solve(clip.motion(clip.time_of(frame)), prince_stairs.FIGURE.body)
        balls = np.array([leg.sole(BALL) - BALL + ANKLE_BEHIND[way] for leg in bones.legs])
        across, up = passed + balls.real / GOING, passed + way * (balls.imag - HEADROOM) / RISE
        planted.append((abs(across - across.round()) < 0.01) & (abs(up - across) < 0.01))
    assert np.mean(planted) >= {"walk": 0.5, "run": 0.25}.get(act, 1)
    landings = np.flatnonzero((planted & ~np.roll(planted, 1, axis=0)).any(axis=1)).tolist()
    assert [step for step, frame in enumerate(shipped.frames) if frame.cues] == landings
