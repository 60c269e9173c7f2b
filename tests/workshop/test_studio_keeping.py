"""No edit is lost: neither the artist's in the studio, nor one made outside it."""

import json
import signal
import tomllib

import pygame
import pytest

from prince.app.window import offscreen
from prince.cli import main
from prince.cli import studio as command
from prince.workshop.studio.studio import Studio
from prince.workshop.studio.values import clash, merged
from tests.workshop.artist import CTRL, MANIFEST, SIZE, furnish

TRACKED = (
    MANIFEST
    + """\
frame_points.knot = [
    [10, 10],
    [11, 11.12345],
    [12, 12],  # the top of the swing
    [13, 13],
]
"""
)


@pytest.fixture
def manifest(tmp_path):
    return tmp_path / "clips/mine.toml"


@pytest.fixture
def drafts(prince_home):
    return lambda: sorted(prince_home.glob("unsaved/*"))


def nudge_knot(artist, frame=0):
    artist.model.go_to(frame)
    artist.model.select(artist.handle("knot"))
    artist.press("RIGHT")


def knots(manifest):
    return [x for x, _ in tomllib.loads(manifest.read_text())["walker"]["frame_points"]["knot"]]


def abandon(sit, frame=0):
    artist = sit("walker", TRACKED)
    artist.press("ESCAPE")
    nudge_knot(artist, frame)
    return artist.studio.keep_unsaved()


@pytest.mark.parametrize("reloaded_first", [False, True])
def test_a_point_moved_here_and_another_frame_edited_outside_both_stand(
    sit, manifest, reloaded_first
):
    artist = sit("walker", TRACKED)
    nudge_knot(artist)
    theirs = TRACKED.replace("[12, 12]", "[20, 21]").replace("[10, 10]", "[10, 5]")
    manifest.write_text(theirs)
    if reloaded_first:
        artist.until(lambda: artist.model.clip.frames[2].points["knot"] == (20, 21))
    assert artist.model.save()
    assert manifest.read_text() == theirs.replace("[10, 5]", "[11, 5]")
    artist.press("z", "s", mod=CTRL)
    assert manifest.read_text() == theirs


@pytest.mark.parametrize(("keys", "saved"), [("s", 11), ("zs", 30)])
def test_the_same_number_changed_outside_is_told_before_either_wins(sit, manifest, keys, saved):
    artist = sit("walker", TRACKED)
    nudge_knot(artist)
    manifest.write_text(TRACKED.replace("[10, 10]", "[30, 10]"))
    assert not artist.model.save()
    assert "the knot of walker" in artist.model.news.words
    assert knots(manifest)[0] == 30
    artist.press(*keys, mod=CTRL)
    assert knots(manifest) == [saved, 11, 12, 13]


def test_a_list_that_is_half_edited_outside_is_not_saved_over(sit, manifest):
    artist = sit("walker", TRACKED)
    nudge_knot(artist)
    manifest.write_text(theirs := TRACKED.replace("[13, 13],", "[13, 13], [14, 14],"))
    assert not artist.model.save()
    assert manifest.read_text() == theirs


def test_a_place_added_outside_to_a_list_stays():
    was, mine, theirs = ((1, 1),), ((2, 1),), ((1, 1), (9, 9))
    assert merged(was, mine, theirs) == ((2, 1), (9, 9))
    assert not clash(was, mine, theirs)
    assert clash(was, mine, None)


def test_kept_edits_are_restored_over_files_that_have_changed(sit, manifest, drafts):
    told = abandon(sit)
    assert str(drafts()[0]) in told
    assert json.loads(drafts()[0].read_text())["format"] == 1
    artist = sit("prince_run", TRACKED.replace("[12, 12]", "[20, 12]"))
    artist.click("Restore")
    assert artist.model.name == "walker"
    assert drafts()
    artist.press("s", mod=CTRL)
    assert knots(manifest) == [11, 11, 20, 13]
    assert artist.studio.keep_unsaved() == ""
    assert not drafts()


@pytest.mark.parametrize("answer", ["Later", "Restore", None])
def test_an_offer_comes_again_until_it_is_saved_or_discarded(sit, drafts, answer):
    abandon(sit)
    artist = sit("walker")
    if answer:
        artist.click(answer)
    artist.studio.keep_unsaved()
    assert len(drafts()) == 1
    sit("walker").click("Discard")
    assert not drafts()


def test_edits_that_no_longer_fit_outlast_a_restore_and_a_save(sit, manifest):
    abandon(sit)
    artist = sit("walker", MANIFEST + "frames = [0, 1]\n")
    artist.press("RETURN")
    assert "Kept aside" in artist.model.news.words
    artist.press("p", "UP")
    artist.press("s", mod=CTRL)
    artist.studio.keep_unsaved()
    artist = sit("walker", TRACKED)
    artist.press("RETURN")
    artist.press("s", mod=CTRL)
    assert knots(manifest) == [11, 11, 12, 13]


def test_two_studios_each_keep_their_own(sit, manifest):
    both = sit("walker", TRACKED), sit("walker")
    for frame, artist in enumerate(both):
        nudge_knot(artist, frame)
    for artist in both:
        artist.studio.keep_unsaved()
    artist = sit("walker")
    artist.press("RETURN", "RETURN")
    artist.press("s", mod=CTRL)
    assert knots(manifest) == [11, 12, 12, 13]


def test_a_running_studio_has_a_draft_and_does_not_rely_on_it(sit, drafts):
    first = sit("walker", TRACKED)
    nudge_knot(first)
    first.wait(1.0)
    assert len(drafts()) == 1
    sit("walker").click("Discard")
    assert not drafts()
    first.studio.keep_unsaved()
    assert len(drafts()) == 1


def test_discarding_on_the_way_out_leaves_no_draft(sit, drafts):
    artist = sit("walker", TRACKED)
    nudge_knot(artist)
    artist.wait(1.0)
    artist.press("q", mod=CTRL)
    artist.click("Discard")
    assert (artist.studio.keep_unsaved(), drafts()) == ("", [])


def test_a_draft_stays_with_its_folder_unless_that_has_gone(sit, tmp_path):
    first = sit("walker", TRACKED, tmp_path / "one")
    nudge_knot(first)
    first.studio.keep_unsaved()
    assert not sit("walker", TRACKED, tmp_path / "two").studio.drafts.offered
    (tmp_path / "one").rename(tmp_path / "three")
    assert sit("walker", None, tmp_path / "three").studio.drafts.offered


@pytest.mark.parametrize(
    ("old", "new"), [('"format":1', '"format":2'), ("}]}", ""), ("frame_points", "pivot")]
)
def test_a_draft_that_cannot_be_used_is_named_and_left(sit, drafts, old, new):
    abandon(sit)
    (path,) = drafts()
    path.write_text(text := path.read_text().replace(old, new))
    artist = sit("walker")
    assert path.name in artist.model.news.words
    artist.studio.keep_unsaved()
    assert path.read_text() == text


def test_with_nowhere_to_keep_them_the_edits_are_printed(sit, prince_home):
    (prince_home / "unsaved").touch()
    assert "[[11.0,10.0]," in abandon(sit)


@pytest.mark.parametrize("ending", ["SIGINT", "SIGTERM", "SIGHUP", "crash"])
def test_however_the_command_ends_it_keeps_the_edits_and_says_where(
    tmp_path, monkeypatch, capsys, drafts, prince_home, ending
):
    if ending != "crash" and not hasattr(signal, ending):
        pytest.skip("this system has no such signal")
    update = Studio.update

    def edit_and_end(studio, elapsed_s):
        for key in (pygame.K_p, pygame.K_RIGHT):
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, mod=0))
        update(studio, 0.0)
        if ending == "crash":
            raise ZeroDivisionError
        signal.raise_signal(getattr(signal, ending))

    furnish(tmp_path)
    monkeypatch.setattr(signal, "getsignal", lambda _: signal.SIG_DFL)  # even under nohup
    monkeypatch.setattr(command, "open_window", lambda *_: offscreen(SIZE))
    monkeypatch.setattr(Studio, "update", edit_and_end)
    assert main(["studio", "--assets", str(tmp_path)]) == (1 if ending == "crash" else 130)
    (draft,), told = drafts(), capsys.readouterr().err
    assert json.loads(draft.read_text())["edits"][0]["now"] == [[17, 31]] * 4
    assert str(draft) in told
    logs = [log.read_text() for log in prince_home.glob("crashes/*.log")]
    assert ["ZeroDivisionError" in log for log in logs] == [True] * (ending == "crash")
