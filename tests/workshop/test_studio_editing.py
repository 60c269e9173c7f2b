"""Scale, timing, cues, whole figures, snapping and colours in the studio."""

import tomllib

import pytest

from prince.content.mods.assets import asset_roots
from prince.content.problems import ContentError, Report
from prince.content.sprites.manifest import read_clips
from prince.view.clips.player import at_time
from prince.workshop.reload import Reloader
from prince.workshop.studio import figure, pacing, saving
from prince.workshop.studio.edits import Edits
from prince.workshop.studio.handles import handles_of
from prince.workshop.studio.values import Key, is_possible
from tests.workshop.artist import CTRL, MANIFEST, furnish

GAIT = MANIFEST + 'fps = 10  # as drawn\nground_speed_mps = 1.5\ncues = { 0 = "footstep" }\n'
GHOST = "".join(
    f'[ghost_{act}]\nsheet = "walker.png"\ncount = 4\nframes = {frames}\npivot = {pivot}\n'
    f"pixels_per_metre = {scale}\nframe_points.eye = {eye}\n"
    for act, frames, pivot, scale, eye in (
        ("still", [0], [16.4, 31], 20, [[18, 4]]),
        ("walk", [1, 2], [14, 30], 40, [[20, 4], [21, 5]]),
        ("blown", [3], [16, 15], 20, [[18, 12]]),
    )
)


@pytest.fixture
def manifest(tmp_path):
    return tmp_path / "clips/mine.toml"


def loaded(folder, *names):
    report = Report()
    clips = read_clips(asset_roots(folder), report, names)
    report.raise_errors()
    return clips


def fill_in(artist, field, text):
    artist.click(field)
    artist.press("BACKSPACE")
    artist.type(text)


def durations(clip):
    return [frame.duration_ms for frame in clip.frames]


def test_scale_timing_and_cues_reach_a_running_game_and_undo_to_the_same_file(sit, manifest):
    artist = sit("walker", GAIT)
    game = Reloader(artist.model.reloader.content, artist.folder)
    fill_in(artist, "height", "0.8")
    artist.press("HOME", "PERIOD", "RIGHTBRACKET", "RIGHTBRACKET")
    assert artist.model.pose.step == 1
    fill_in(artist, "cues", "Footstep, scuff")
    artist.drag(("cue", 0), right=600)
    artist.press("s", mod=CTRL)
    cues = '{ 1 = ["footstep", "scuff"], 2 = "footstep" }'
    expected = GAIT.replace("= 20", "= 40").replace("1.5", "0.714")
    expected = expected.replace('{ 0 = "footstep" }', cues) + "frame_ms = { 1 = 120 }\n"
    assert manifest.read_text() == expected
    assert game.poll(look_now=True).clips == {"walker"}
    assert at_time(game.content.clips["walker"], 0.21).step == 1
    game.close()
    artist.press(*"zzzzs", mod=CTRL)
    assert manifest.read_text() == GAIT


def test_a_dragged_edge_follows_the_pointer_and_a_click_on_it_changes_nothing(sit):
    artist = sit("walker", GAIT)
    artist.click(("edge", 2))
    artist.click("height tag")
    assert not artist.model.edits.done
    artist.drag(("edge", 2), right=1142 / 8)
    assert durations(artist.model.clip) == [100, 100, 150, 100]
    fill_in(artist, "length", "900")
    assert durations(artist.model.clip) == [200, 200, 300, 200]
    fill_in(artist, "fps", "0")
    assert artist.model.news.wrong
    fill_in(artist, "fps", "10")
    assert not artist.model.edits.unsaved


def test_the_new_edits_survive_a_crash_and_join_those_made_outside(sit, manifest):
    artist = sit("walker", GAIT)
    artist.press("END", "c", "LEFTBRACKET")
    artist.studio.keep_unsaved()
    artist = sit("walker", GAIT.replace("0 = ", "1 = ") + "frame_ms = { 0 = 50 }\n")
    artist.click("Restore")
    artist.press("s", mod=CTRL)
    saved = tomllib.loads(manifest.read_text())["walker"]
    assert saved["cues"] == {"1": "footstep", "3": "footstep"}
    assert saved["frame_ms"] == {"0": 50, "3": 90}


@pytest.mark.parametrize(
    ("field", "value"),
    [("fps", 0.0), ("fps", (1.0,)), ("pixels_per_metre", None), ("frame_ms", ((1, 2),))],
)
def test_a_draft_cannot_hold_what_a_manifest_could_not(field, value):
    assert not is_possible(Key("walker", field), value)


def test_pixel_art_snaps_until_told_not_to(sit):
    artist = sit("walker", MANIFEST + "points = { knot = [10.3, 8.6] }\n")
    knot, px = artist.handle("knot"), artist.viewport.view.px_per_m / 20
    artist.click(knot)
    assert not artist.model.edits.done
    artist.press("LEFT")
    assert artist.model.clip.points["knot"] == ((10, 8.6),)
    artist.drag(knot, 2.3 * px, 0)
    assert artist.model.clip.points["knot"] == ((12, 9),)
    artist.press("g")
    artist.drag(knot, 2.3 * px, 0)
    assert artist.model.clip.points["knot"] == ((14.3, 9),)


def test_a_change_to_a_figure_goes_as_far_in_each_clip_and_undoes_as_one(sit, manifest):
    artist = sit("walker")
    manifest.write_text(MANIFEST + GHOST)
    artist.model.save()
    artist.model.choose("ghost_still")
    artist.press("a", "a", "p", "p", "DOWN")
    fill_in(artist, "scale", "30")
    clips = artist.model.edits.clips
    assert [frame.points["eye"] for frame in clips["ghost_walk"].frames] == [(20, 6), (21, 7)]
    assert clips["ghost_walk"].pixels_per_metre == 60
    assert artist.model.edits.changed_clips == {"ghost_still", "ghost_walk", "ghost_blown"}
    artist.press("z", "z", mod=CTRL)
    assert not artist.model.edits.unsaved
    artist.press("ESCAPE")
    artist.click("copy scale")
    artist.click("copy place")
    assert clips["ghost_walk"].pixels_per_metre == 20
    assert clips["ghost_walk"].frames[1].pivot == (16.4, 31)
    assert clips["ghost_blown"].frames[0].pivot == (16, 15)
    assert "ghost_blown" in artist.model.news.words
    artist.press("p", "p")
    artist.click("copy place")
    assert [frame.points["eye"] for frame in clips["ghost_walk"].frames] == [(18, 4), (19, 5)]


def test_a_figure_is_one_build_of_one_set(content):
    def names(name):
        return {one.name for one in figure.others_of_figure(content.clips, content.clips[name])}

    assert "drained_rush_hat" in names("drained_walk_hat")
    assert all(name.endswith("_hat") for name in names("drained_walk_hat"))
    assert "prince_walk" in names("prince_run")
    assert "prince_arm_fore" not in names("prince_run")
    assert not names("torch")


def test_a_copied_point_leaves_out_a_figure_that_is_lying_down(content):
    clip = content.clips["drained_walk"]
    eye = next(handle for handle in handles_of(clip) if handle.label == "eye")
    others = figure.others_of_figure(content.clips, clip)
    names = {key.clip for key in figure.copied_place(clip, eye, others, clip)}
    assert "drained_still_1" in names
    assert "drained_downed" not in names


def test_the_torch_shows_each_person_in_their_own_dyes(sit, content):
    artist = sit("drained_still_1_hat")
    artist.press("SPACE", "m")
    x, y = artist.model.paint.center

    def colours():
        return [artist.colour_at(artist.viewport.on_screen((x, y + dy))) for dy in range(0, 90, 9)]

    artist.press("d")
    stranger = colours()
    artist.press("d")
    assert content.people[artist.model.showing.wearer].build == "hat"
    assert colours() != stranger


@pytest.mark.parametrize(
    "keys",
    [
        'fps = 5  # slow\ncues = { 0 = "Bow" }  # early\nframe_ms = { 1 = 30 }  # quick\n',
        'fps = 5  # slow\ncues.0 = ["bow"]\nframe_ms.1 = "30"\n',
        '\n# Sounds.\n[walker.Cues]\n0 = "bow"  # early\n[walker.frame_ms]\n1 = 30  # quick\n',
    ],
)
def test_timing_and_cues_are_saved_however_they_were_written(tmp_path, manifest, keys):
    furnish(tmp_path)
    manifest.write_text(text := MANIFEST + keys + '\n# Next.\n[rag]\nsheet = "walker.png"\n')
    edits = Edits(loaded(tmp_path, "walker"))
    for change in (
        lambda clip: pacing.cued(clip, {0: ["bow", 'a "b"'], 2: ["bow"]}),
        lambda clip: pacing.with_frame_ms(clip, clip, 3, 250),
        lambda clip: pacing.at_rate(clip, clip, None),
        lambda clip: pacing.cued(clip, {0: [], 2: []}),
        lambda clip: pacing.rescaled(clip, clip, 90),  # too fine to be taken for pixel art
    ):
        edits.change(change(edits.clips["walker"]))
        saving.save(edits.unsaved, edits.clips, tmp_path)
        edits.saved()
        assert loaded(tmp_path, "walker") == edits.clips
    assert manifest.read_text().count("#") == text.count("#")


@pytest.mark.parametrize(
    ("keys", "said"), [("{ 4 = 100 }", "times frame .4..*0 to 3"), ("{ 0 = 0 }", "out of range")]
)
def test_a_wrong_frame_duration_is_named(tmp_path, manifest, keys, said):
    furnish(tmp_path)
    manifest.write_text(f"{MANIFEST}frame_ms = {keys}\n")
    with pytest.raises(ContentError, match=f"line 7.*{said}"):
        loaded(tmp_path, "walker")
