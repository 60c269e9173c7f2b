"""The kinds' sheets, their manifest and their clips agree."""

import json
from pathlib import Path

import numpy as np
import pytest

pytest.importorskip("skia")

from prince.view.clips.required import DYES
from tools.baker.figures.kinds import blind_warden, guard, lamplighter, loops, mourner, porter

SPRITES = Path(__file__).parents[2] / "sprites/figures"
SETS = {
    "guard": guard.PARTS,
    "mourner": mourner.PARTS,
    "lamplighter": lamplighter.PARTS,
    "heavy": [*porter.PARTS, *porter.DYED],
    "warden": blind_warden.PARTS,
    "drained": [part for parts in loops.PARTS.values() for part in parts],
}


@pytest.mark.parametrize("clip_set", SETS)
def test_the_manifest_has_each_clip_as_it_is_drawn_with_a_dye_map_that_lines_up(content, clip_set):
    for part in SETS[clip_set]:
        name = f"{clip_set}_{part.tag}"
        clip, drawn = content.clips[name], part.clip
        assert (len(clip.frames), clip.loop) == (drawn.frames, drawn.loop), name
        assert (clip.ground_speed_mps or 0) == drawn.speed_mps, name
        assert clip.pixels_per_metre == part.figure.cell.pixels_per_m, name
        assert (DYES + name in content.clips) == bool(part.dress), name
        maps = content.clips[DYES + name].frames if part.dress else clip.frames
        for mask, dyes in zip(clip.frames, maps, strict=True):
            assert abs(np.subtract(mask.offset, dyes.offset)).max() <= 8, name


@pytest.mark.parametrize("sheet", ["guard", "mourner", "lamplighter", "porter", "blind_warden"])
def test_no_kind_is_cropped_by_the_top_or_sides_of_its_cell(sheet):
    for entry in json.loads((SPRITES / f"{sheet}.json").read_bytes())["frames"]:
        box, width = entry["spriteSourceSize"], entry["sourceSize"]["w"]
        assert min(box["x"], box["y"], width - box["x"] - box["w"]) > 0, entry["filename"]
