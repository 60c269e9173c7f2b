"""What the studio writes loads as what it showed, and nothing else changes."""

import shutil

import pytest
from msgspec import structs

from prince.content.mods.assets import PACKAGE, asset_roots, shipped_root
from prince.content.problems import ContentError, Report
from prince.content.sprites.manifest import read_clips
from prince.view.clips.library import ClipLibrary
from prince.workshop.studio import saving
from prince.workshop.studio.edits import Edits
from prince.workshop.studio.handles import handles_of, unmarked
from prince.workshop.studio.values import Key

MANIFEST = """\
# Mine.
[Rag]
sheet = "figures/prince.json"
tag = "idle"  # for now
Points = { Knot = [1, 2] }

# The second.
[eye]
sheet = "figures/prince.json"
tag = "idle"
"""


def clips_in(folder, *only):
    report = Report()
    clips = read_clips(asset_roots(folder), report, only)
    report.raise_errors()
    return clips


def shift_everything(edits, name):
    for handle in handles_of(edits.clips[name]):
        clip = edits.clips[name]
        x, y = handle.pixel(clip, 0)
        edits.change({handle.key: handle.moved(clip, 0, (x + 3, y - 1), every_frame=False)})


@pytest.mark.parametrize("name", ["drained_downed", "drained_blown", "prince_run", "torch"])
def test_an_override_of_a_shipped_clip_loads_as_it_was_shown(tmp_path, name):
    edits = Edits(clips_in(tmp_path, name))
    for _ in range(2):
        shift_everything(edits, name)
        saving.save(edits.unsaved, edits.clips, tmp_path)
        loaded = clips_in(tmp_path, name)[name]
        assert structs.replace(loaded, layer=0) == structs.replace(edits.clips[name], layer=0)


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_comments_order_spelling_and_line_endings_are_kept(tmp_path, newline):
    manifest = tmp_path / "clips/mine.toml"
    manifest.parent.mkdir()
    manifest.write_text(MANIFEST, newline=newline)
    edits = {Key("rag", "ground_speed_mps"): 1.5, Key("rag", "points", "knot"): ((3, 4.5),)}
    saving.save(edits, clips_in(tmp_path, "rag"), tmp_path)
    expected = MANIFEST.replace("[1, 2] }\n", "[3, 4.5] }\nground_speed_mps = 1.5\n")
    assert manifest.read_bytes().decode() == expected.replace("\n", newline)


def test_moving_a_point_of_the_plain_build_leaves_the_other_builds_in_the_game(tmp_path):
    edits = Edits(clips_in(tmp_path, "drained_walk"))
    shift_everything(edits, "drained_walk")
    saving.save(edits.unsaved, edits.clips, tmp_path)
    art = ClipLibrary(clips_in(tmp_path, "drained_walk", "drained_walk_hat"))
    assert art.clip("drained_walk", 1).name == "drained_walk_hat"


def test_a_repainted_sheet_stays_in_force_for_all_its_clips(tmp_path):
    repainted = tmp_path / "sprites/figures/prince.png"
    repainted.parent.mkdir(parents=True)
    shutil.copy(shipped_root() / "sprites/figures/prince.png", repainted)
    names = "prince_run", "prince_walk"
    saving.save({Key("prince_run", "ground_speed_mps"): 3.0}, clips_in(tmp_path, *names), tmp_path)
    assert {clip.image for clip in clips_in(tmp_path, *names).values()} == {repainted}


def test_a_missing_point_can_be_added_and_taken_back(tmp_path):
    manifest = tmp_path / "clips/mine.toml"
    manifest.parent.mkdir()
    manifest.write_text(MANIFEST.replace("[eye]", "[drained_downed]"))
    edits = Edits(clips_in(tmp_path, "drained_downed"))
    key = Key("drained_downed", "points", "kept_drop")
    places = unmarked(edits.clips["drained_downed"])[key]
    for act, marked in ((lambda: edits.change({key: places}), True), (edits.undo, False)):
        act()
        saving.save(edits.unsaved, edits.clips, tmp_path)
        edits.saved()
        loaded = clips_in(tmp_path, "drained_downed")["drained_downed"]
        assert ("kept_drop" in loaded.points) == marked


def test_an_edit_is_set_aside_by_name_when_its_frames_have_gone(content):
    run = content.clips["prince_run"]
    edits = Edits({run.name: run})
    edits.change({Key(run.name, "ground_speed_mps"): 2.0})
    edits.change({Key(run.name, "pivot"): ((1, 1),) * len(run.frames)})
    upset = edits.reload({run.name: structs.replace(run, frames=run.frames[:8])})
    assert upset.set_aside == [Key(run.name, "pivot")]
    assert edits.clips[run.name].ground_speed_mps == 2.0
    edits.reload({run.name: run})
    assert edits.clips[run.name].frames[9].pivot == (1, 1)
    assert not edits.set_aside


def test_only_a_folder_or_a_checkout_is_saved_into(tmp_path, monkeypatch):
    assert saving.home_of_edits(None) == shipped_root()
    (tmp_path / "mod.zip").touch()
    with pytest.raises(ContentError, match="unpack it"):
        saving.home_of_edits(tmp_path / "mod.zip")
    with pytest.raises(ContentError, match="never changed"):
        saving.home_of_edits(PACKAGE / "assets")
    monkeypatch.setattr(saving, "asset_roots", lambda: (PACKAGE / "assets",))
    with pytest.raises(ContentError, match="prince new"):
        saving.home_of_edits(None)


def test_a_list_of_pivots_must_have_one_for_each_frame(tmp_path):
    (tmp_path / "clips").mkdir()
    (tmp_path / "clips/mine.toml").write_text(MANIFEST + "pivot = [[1, 2], [3, 4]]\n")
    with pytest.raises(ContentError, match=r"line 11.*2 places for 60 frames"):
        clips_in(tmp_path, "eye")


@pytest.mark.soak
@pytest.mark.parametrize(
    "text",
    [
        "[rag]\nSHEET\npoints.knot = [1, 2]",
        "[rag]\nSHEET\n\n# Its knot.\n[rag.points]\nknot = [1, 2]\n\n# The end.",
        "[rag]\nSHEET\n[eye]\nSHEET\n[rag.points]\nknot = [1, 2]\n",
        "rag = { SHEET, points = { knot = [1, 2] } }\n",
        "rag.SHEET\nrag.points.knot = [1, 2]\n",
        "\ufeff[rag]  # é\nSHEET\npoints = { knot = [1, 2] }  # last",
    ],
)
def test_any_way_of_writing_a_table_can_be_edited_and_added_to(tmp_path, text):
    manifest = tmp_path / "clips/prince.toml"
    manifest.parent.mkdir()
    manifest.write_text(text.replace("SHEET", 'sheet = "figures/prince.png"'), encoding="utf-8")
    names = "rag", "prince_run"
    edits = Edits(clips_in(tmp_path, *names))
    for name in names:
        shift_everything(edits, name)
        edits.change({Key(name, "ground_speed_mps"): 2.0})
    saving.save(edits.unsaved, edits.clips, tmp_path)
    assert clips_in(tmp_path, *names) == edits.clips
    assert manifest.read_text(encoding="utf-8").count("#") == text.count("#")
