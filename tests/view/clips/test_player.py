from itertools import pairwise

import pytest
from msgspec import structs

from prince.content.sprites.clip import Frame
from prince.tuning import TICK_S
from prince.view.brush import Placed
from prince.view.clips.player import Pose, at_distance, at_share, at_time, cues_between
from tests.view.watched import clip_of

WALK = clip_of(count=10, ground_speed_mps=2.0)  # a second, and so two metres, a cycle


def test_a_loop_goes_round_and_any_other_clip_holds_its_last_frame():
    assert at_time(WALK, 1.25).step == 2
    assert at_time(clip_of(count=10, loop=False), 1.25).step == 9


def test_frames_keep_their_own_durations():
    frame = WALK.frames[0]
    clip = clip_of(frames=[structs.replace(frame, duration_ms=ms) for ms in (10, 500, 10)])
    assert [at_time(clip, s).step for s in (0.005, 0.02, 0.5, 0.515)] == [0, 1, 1, 2]


def test_a_gait_follows_the_ground_both_ways():
    assert [at_distance(WALK, m).step for m in (0.1, 1.1, 2.1, -0.1)] == [0, 5, 0, 9]


def test_an_action_stretched_past_its_end_does_not_start_again():
    assert [at_share(WALK, share).step for share in (-1, 0.55, 1, 3)] == [0, 5, 9, 9]


@pytest.mark.parametrize("step_m", [0.03, 0.7, -0.03, -0.7])
def test_each_footstep_is_heard_once_a_cycle_at_any_pace(step_m):
    frames = list(WALK.frames)
    frames[0] = frames[5] = structs.replace(frames[0], cues=("footstep",))
    clip = clip_of(frames=frames, ground_speed_mps=2.0)
    poses = [at_distance(clip, 0.55 + i * step_m) for i in range(int(6.3 / abs(step_m)) + 1)]
    cues = [cue for pair in pairwise(poses) for cue in cues_between(*pair)]
    assert cues == ["footstep"] * 6


@pytest.mark.parametrize(("drawn", "eye_px"), [("right", 80), ("left", 20)])
@pytest.mark.parametrize("facing", [1, -1])
def test_a_point_is_ahead_of_him_whichever_way_the_art_faces(drawn, eye_px, facing):
    frame = structs.replace(WALK.frames[0], pivot=(50, 200), points={"eye": (eye_px, 50)})
    placed = Placed(Pose(clip_of(frames=[frame], facing=drawn)), 10.0, 1.0, facing, scale=0.5)
    assert placed.point("eye", (0, 0)) == pytest.approx((10 + 0.1 * facing, 1.5))
    assert placed.point("page", (-1, 1)) == pytest.approx((10 - 0.5 * facing, 1.5))
    assert placed.flipped == ((drawn == "right") != (facing == 1))


@pytest.mark.parametrize("count", [7, 15, 21, 27])
def test_frames_that_last_whole_ticks_are_all_held_alike(count):
    clip = clip_of(frames=[Frame((0, 0, 1, 1), (0, 0), (1, 1), (0, 0), 100 / 3)] * count)
    ticks = range(2 * count)
    evenly = [tick // 2 for tick in ticks]
    assert [at_share(clip, tick * TICK_S / (count / 30)).step for tick in ticks] == evenly
    assert [at_time(clip, tick * TICK_S).step for tick in ticks] == evenly
