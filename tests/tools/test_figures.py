"""The figures keep the promises the game relies on: feet, reach, joins and attachment points."""

import json
import tomllib
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest

from tests.soaking import soaked

pytest.importorskip("skia")

from PIL import Image
from scipy import ndimage

from prince.tuning import WardenTuning
from tools.baker.figures import breeds, drained, gatekeeper, prince, warden, warden_clips
from tools.baker.figures.clip import CELL, perform, pixel_of
from tools.baker.figures.pose import UNITS_PER_M
from tools.baker.figures.skeleton import BALL, HEEL, solve
from tools.baker.ink import turn

ROOT = Path(__file__).parents[2]
SHEETS = {**prince.SHEETS, **drained.SHEETS, **gatekeeper.SHEETS, **breeds.SHEETS, **warden.SHEETS}
MANIFESTS = {
    name: table
    for manifest in ("prince", "drained", "gatekeeper", "breeds", "warden")
    for name, table in tomllib.loads((ROOT / f"clips/{manifest}.toml").read_text("utf-8")).items()
}
NAMES = {(Path(table["sheet"]).stem, table["tag"]): name for name, table in MANIFESTS.items()}
CLIPS = {
    NAMES[sheet, clip.name]: (figure, clip)
    for sheet, (figure, clips) in SHEETS.items()
    for clip in clips
}
BUILDS = ("", "_hat", "_scarf", "_hood")


def named(*tags):
    return [name for name, (_, clip) in CLIPS.items() if clip.name in tags]


def bones_at(name, time_s):
    figure, clip = CLIPS[name]
    return solve(clip.motion(time_s), figure.body)


def metres(name, units):
    return units * CLIPS[name][0].body.size / UNITS_PER_M


def tip_m(name, time_s):
    bones = bones_at(name, time_s)
    return metres(name, bones.arms[0].fist + bones.pose.shaft * turn(bones.pose.blade))


def joints(bones):
    legs = [z for leg in bones.legs for z in (leg.knee, leg.sole(BALL))]
    arms = [z for arm in bones.arms for z in (arm.elbow, arm.fist)]
    return np.array([bones.hip, bones.nape, bones.skull, *legs, *arms])


def baked(sheet):
    """Each tag's frames, as the export's entry and where its `page` point is."""
    export = json.loads((ROOT / f"sprites/figures/{sheet}.json").read_bytes())
    keys = next((s["keys"] for s in export["meta"]["slices"] if s["name"] == "page"), [])
    starts = {key["frame"]: key["bounds"] for key in keys}
    frames, page = [], None
    for index, entry in enumerate(export["frames"]):
        page = starts.get(index, page)
        frames.append((entry, page))
    return {tag["name"]: frames[tag["from"] : tag["to"] + 1] for tag in export["meta"]["frameTags"]}


GROUNDED = "walk run rush idle guard swing miss take pin haul sweep stir step post ready"
STRIKING = "windup thrust recover throw hurt lean lean_walk crank charge thrust_windup"


@pytest.mark.parametrize("name", named(*GROUNDED.split(), *STRIKING.split()))
def test_a_planted_foot_does_not_slide(name):
    clip, planted, drifts_m = CLIPS[name][1], {}, []
    for time_s in np.linspace(0, clip.seconds, 2 * clip.frames + 1):
        for side, leg in enumerate(bones_at(name, time_s).legs):
            for point, bearing in ((HEEL, leg.pitch >= 0), (BALL, leg.pitch <= 0)):
                place_m = metres(name, leg.sole(point)) + clip.speed_mps * time_s
                if bearing and leg.lift < 1e-6:
                    drifts_m.append(abs(place_m - planted.setdefault((side, point), place_m)))
                else:
                    planted.pop((side, point), None)
    assert max(drifts_m) * CELL.pixels_per_m < 0.1


JOINS = [
    *((name, name) for name, (_, clip) in CLIPS.items() if clip.loop),
    *(
        (f"drained_{before}{build}", f"drained_{after}{build}")
        for build in BUILDS
        for chain in ("still_1 stir step rush", "stagger fall downed rising")
        for before, after in zip(chain.split(), chain.split()[1:], strict=False)
    ),
    *(
        (f"{who}_{before}", f"{who}_{after}")
        for who, chain in (
            ("gatekeeper", "ready windup thrust recover ready fall downed rising ready"),
            ("prince", "guard swing guard miss guard shoved guard death"),
            ("prince", "idle hurt idle knocked idle"),
            ("prince", "throw idle"),
            ("frail", "still stir step rush"),
            ("frail", "stagger fall downed"),
            ("heavy", "still stir step rush"),
            ("heavy", "stir fall downed"),
            ("warden", "ready thrust_windup thrust thrust_recover ready fall downed"),
            ("warden", "ready sweep_windup sweep sweep_recover ready"),
            ("warden", "ready charge_windup charge charge_recover ready"),
            ("prince", "jump fall land idle take idle pin idle"),
        )
        for before, after in zip(chain.split(), chain.split()[1:], strict=False)
    ),
]


@pytest.mark.parametrize(("before", "after"), JOINS)
def test_a_clip_starts_where_the_one_before_it_ends(before, after):
    end = joints(bones_at(before, CLIPS[before][1].seconds))
    assert abs(end - joints(bones_at(after, 0))).max() < 0.5


def test_the_cloak_closes_its_loop():
    cloak = np.array([moment.cloth["cape"] for moment in perform(*CLIPS["prince_run"])])
    assert abs(cloak[0] - cloak[-1]).max() <= 1.1 * abs(np.diff(cloak, axis=0)).max()


def test_a_miss_looks_like_a_hit_until_the_cut_is_over():
    for time_s in np.linspace(0, 0.22, 12):
        hit, miss = (bones_at(name, time_s) for name in ("prince_swing", "prince_miss"))
        assert abs(joints(hit) - joints(miss)).max() < 1e-6


@pytest.mark.parametrize(
    ("name", "time_s", "reach_m"),
    [
        ("prince_swing", 0.2, 1.4),
        ("gatekeeper_thrust", 0.15, 1.7),
        ("warden_thrust", 0.1, WardenTuning().thrust_m),
        ("warden_sweep", 0.083, WardenTuning().sweep_m),
        ("warden_sweep", 0.25, -WardenTuning().sweep_m),
    ],
)
def test_a_weapon_is_drawn_as_far_as_it_reaches(name, time_s, reach_m):
    assert tip_m(name, time_s).real == pytest.approx(reach_m, abs=0.1)


def test_the_sweep_stays_low_enough_to_jump():
    for time_s in np.linspace(0, warden_clips.SWEEP_S, 25):
        assert 0 < tip_m("warden_sweep", time_s).imag < WardenTuning().sweep_height_m + 0.1


def test_the_three_tells_hold_the_glaive_far_apart_by_half_time():
    tips = [tip_m(f"warden_{blow}_windup", 0.4) for blow in ("thrust", "sweep", "charge")]
    assert min(abs(a - b) for a, b in combinations(tips, 2)) > 2


def test_the_hand_stays_on_the_crank_all_the_way_round():
    clip = CLIPS["prince_crank"][1]
    assert clip.frames == 36
    for frame in range(36):
        fist = bones_at("prince_crank", clip.time_of(frame)).arms[0].fist
        handle_m = 0.6 + 1.05j + 0.5 * turn(90 - 10 * frame)
        assert abs(metres("prince_crank", fist) - handle_m) < 0.01


@pytest.mark.parametrize("name", named("blown"))
def test_a_blown_body_turns_about_its_middle(name):
    figure, clip = CLIPS[name]
    frame = figure.draw(next(perform(figure, clip)))
    row, column = ndimage.center_of_mass(frame.image[..., 3])
    assert abs(complex(column, row) - frame.pivot) < 0.3 * figure.cell.pixels_per_m


@pytest.mark.parametrize("tag", ["idle", "guard", "walk", "run", "jump", "fall", "swing", "miss"])
def test_the_raised_torch_is_within_reach_and_clear_of_his_face(tag):
    raised = (0.45 + 1.7j) * UNITS_PER_M
    clip = CLIPS[f"prince_{tag}"][1]
    for frame in range(clip.frames):
        bones = bones_at(f"prince_{tag}", clip.time_of(frame))
        assert abs(raised - bones.arms[1].shoulder) < prince.TORCH_REACH
        assert abs(raised - bones.skull) > 0.25 * UNITS_PER_M


@pytest.mark.parametrize("sheet", SHEETS)
def test_the_manifests_and_the_baked_sheets_agree_with_the_clips(sheet):
    figure, clips = SHEETS[sheet]
    tags = baked(sheet)
    for clip in clips:
        table = MANIFESTS[NAMES[sheet, clip.name]]
        assert table.get("ground_speed_mps", 0) == clip.speed_mps
        assert (table.get("loop", True), table.get("mask", False)) == (clip.loop, figure.mask)
        assert table["pixels_per_metre"] == figure.cell.pixels_per_m
        assert len(tags[clip.name]) == clip.frames
        if clip.speed_mps:
            assert list(table["cues"]) == ["0", str(clip.frames // 2)]
        if clip.name == "downed" and sheet.startswith(("drained", "gatekeeper")):
            drops = [complex(*drop) - CELL.pivot_px for drop in table["points"]["kept_drop"]]
            assert np.divide(drops, CELL.pixels_per_m) == pytest.approx([-1.1, 1.1])


@pytest.mark.parametrize("sheet", SHEETS)
def test_no_figure_is_cropped_by_the_top_or_sides_of_its_cell(sheet):
    for tag, frames in baked(sheet).items():
        for entry, _ in frames:
            box = entry["spriteSourceSize"]
            assert min(box["x"], box["y"], entry["sourceSize"]["w"] - box["x"] - box["w"]) > 0, tag


@pytest.mark.parametrize("build", BUILDS)
def test_the_page_sits_on_the_silhouette_with_open_air_behind_it(build):
    with Image.open(ROOT / f"sprites/figures/drained{build}_wander.png") as picture:
        pixels = np.asarray(picture)
    for tag, frames in baked(f"drained{build}_wander").items():
        for entry, page in frames:
            cell, cut, box = np.zeros(CELL.size_px[::-1]), entry["frame"], entry["spriteSourceSize"]
            part = pixels[cut["y"] :, cut["x"] :][: cut["h"], : cut["w"]]
            cell[box["y"] :, box["x"] :][: cut["h"], : cut["w"]] = part
            assert cell[page["y"] + 2, page["x"] + 3] > 200, tag
            assert cell[page["y"] - 11, page["x"] - 19] < 50, tag


@pytest.mark.parametrize("name", ["prince_roll", *soaked("prince_miss", "prince_fall")])
def test_he_holds_the_flame_clear_of_his_head_all_through(name):
    figure, clip = CLIPS[name]
    for moment in perform(figure, clip):
        frame = figure.draw(moment)
        apart_px = abs(frame.points["flame"] - pixel_of(moment.bones.skull, figure.body))
        assert apart_px / CELL.pixels_per_m > 0.4, moment.time_s
