"""The rig's ledge moves and sprint, and the sheets that they are baked to."""

import json
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest

pytest.importorskip("skia")

from prince.view.clips.player import Pose
from tools.baker.figures import prince_clips
from tools.baker.figures.clip import CELL, Moment
from tools.baker.figures.moves import prince_ledges, prince_sprint
from tools.baker.figures.moves.prince_ledges import HOLD, LETS_GO_S, LIP
from tools.baker.figures.moves.prince_move_sheets import SHEETS
from tools.baker.figures.pose import UNITS_PER_M
from tools.baker.figures.prince import BODY
from tools.baker.figures.skeleton import BALL, solve
from tools.baker.ink import along, turn

FIGURES = Path(__file__).parents[2] / "sprites/figures"


@pytest.mark.parametrize("clip", prince_ledges.CLIPS[:3], ids=lambda clip: clip.name)
def test_the_hand_stays_on_the_corner(clip):
    for time_s in map(clip.time_of, range(clip.frames)):
        if clip.name != "climb" or time_s <= LETS_GO_S:
            assert abs(solve(clip.motion(time_s), BODY).arms[0].fist - LIP - HOLD) < 2, time_s


@pytest.mark.parametrize("clip", prince_ledges.CLIPS[:3], ids=lambda clip: clip.name)
def test_no_bone_passes_through_the_ledge(clip):
    for time_s in map(clip.time_of, range(clip.frames)):
        posed = Moment(clip, time_s, solve(clip.motion(time_s), BODY), {})
        moment, corner = prince_ledges.at_the_wall(posed)
        bones, arm = moment.bones, moment.bones.arms[0]
        legs = [(bones.hip, leg.knee, leg.ankle, leg.sole(BALL)) for leg in bones.legs]
        for chain in (*legs, (bones.hip, bones.skull), (arm.shoulder, arm.elbow, arm.fist)):
            points = along(np.array(chain), np.linspace(0, 1, 30)) - corner
            assert np.minimum(points.real, -points.imag).max() < 4, time_s


def test_nothing_is_drawn_inside_the_ledge(content):
    image = pytest.importorskip("PIL.Image").open(FIGURES / "prince_ledges.png")
    alpha, slack_px = np.asarray(image.getchannel("A")), 3
    for name in ("prince_catch", "prince_hang", "prince_climb"):
        for step, frame in enumerate(content.clips[name].frames):
            (x, y, width, height), lip = frame.box, frame.points["lip"]
            left, top = (
                max(round(a - b) + slack_px, 0) for a, b in zip(lip, frame.offset, strict=True)
            )
            inside = alpha[y + top : y + height, x + left : x + width]
            assert not (inside > 128).any(), (name, step)


def test_a_sprinters_planted_foot_moves_with_the_ground():
    motion, stance_s = prince_sprint.sprint(), prince_sprint.SPRINT.stance * prince_sprint.SPRINT_S
    for before_s, after_s in pairwise(np.linspace(0, stance_s, 9)):
        moved_m = (motion(before_s).near_foot.x - motion(after_s).near_foot.x) / UNITS_PER_M
        assert moved_m == pytest.approx(prince_sprint.SPRINT_MPS * (after_s - before_s))


def test_a_runners_blade_passes_under_the_flame_as_it_is_baked(content):
    motion, clip = prince_clips.run(), content.clips["prince_run"]
    for step in range(len(clip.frames)):
        bones = solve(motion(prince_clips.RUN_S * step / len(clip.frames)), BODY)
        blade = bones.arms[0].fist + turn(bones.pose.blade) * np.linspace(0, bones.pose.shaft, 30)
        aside = blade / UNITS_PER_M - complex(*Pose(clip, step).point("flame"))
        assert all(aside.imag[abs(aside.real) < 0.1] < -0.08), step


@pytest.mark.parametrize("sheet", SHEETS)
def test_the_sheets_hold_every_frame_uncropped(content, sheet):
    _, joins, clips = SHEETS[sheet]
    for clip in (*joins, *clips):
        assert len(content.clips[f"prince_{clip.name}"].frames) == clip.frames
    for frame in json.loads((FIGURES / f"{sheet}.json").read_bytes())["frames"]:
        box = frame["spriteSourceSize"]
        assert min(box["x"], box["y"], CELL.size_px[0] - box["x"] - box["w"]) > 0, frame["filename"]
