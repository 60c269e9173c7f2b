"""A second import keeps the first picture, and what was set by hand."""

import tomllib

import pygame
import pytest
import tomlkit

from tests.cli.command import prince
from tests.cli.runner import drawn, save_run
from tests.cli.test_mods import clip_in


def strip(path, frames=8, first=0, down=0):
    sheet = pygame.Surface((48 * frames, 48), pygame.SRCALPHA)
    sheet.blits([(drawn(first + step), (48 * step, down)) for step in range(frames)])
    path.parent.mkdir(exist_ok=True)
    pygame.image.save(sheet, path)
    return path


def set_by_hand(manifest, change):
    document = tomlkit.parse(manifest.read_text())
    change(document["prince_run"])
    manifest.write_text(document.as_string())


def test_pictures_of_one_name_are_all_kept_and_each_can_be_repainted(tmp_path):
    mine = tmp_path / "m"
    files = [strip(tmp_path / f"{at}/sheet.png", first=at) for at in range(3)]
    files.append(strip(tmp_path / "sheet_2.png", first=3))
    for file in files:
        assert prince("import", file, "--into", mine).status == 0
    old = files[1].read_bytes()
    assert prince("import", strip(files[1], first=5), "--into", mine).status == 0
    clips = [clip_in(mine, name) for name in ("sheet", "sheet_2", "sheet_3", "sheet_2_2")]
    assert [clip.image.read_bytes() for clip in clips] == [file.read_bytes() for file in files]
    assert (mine / "sprites/sheet-2/sheet.png.bak").read_bytes() == old


@pytest.mark.parametrize("force", [[], ["--force"]])
@pytest.mark.parametrize("folder", ["art", "other"])
def test_an_export_of_the_same_name_for_another_clip_leaves_the_first(tmp_path, force, folder):
    mine = tmp_path / "m"
    prince("import", save_run(tmp_path / "art", trimmed=True), "--into", mine, "--as", "prince_run")
    first = clip_in(mine, "prince_run")
    pixels, second = first.image.read_bytes(), save_run(tmp_path / folder)
    assert prince("import", second, "--into", mine, "--as", "prince_idle", *force).status == 0
    assert (clip_in(mine, "prince_run"), first.image.read_bytes()) == (first, pixels)
    assert (
        clip_in(mine, "prince_idle").image.read_bytes() == second.with_suffix(".png").read_bytes()
    )


@pytest.fixture
def again(tmp_path):
    """Imports a run, lets the artist change its table, and gives a way to import a repaint."""

    def bring(*more, **how):
        file = strip(tmp_path / "run.png", **how)
        ran = prince("import", file, "--into", tmp_path / "m", "--as", "prince_run", *more)
        assert ran.status == 0, ran.err
        return tomllib.loads((tmp_path / "m/clips/run.toml").read_text())["prince_run"], ran.out

    def change(table):
        table["pivot"], table["ground_speed_mps"], table["pixel_art"] = [20, 44], 3.5, False
        table["frame_points"]["shoulder"][0] = [1, 2]
        del table["cues"]

    bring()
    set_by_hand(tmp_path / "m/clips/run.toml", change)
    return bring


def test_what_was_set_by_hand_outlasts_every_repaint_and_the_rest_is_fitted_afresh(again):
    tables = [again(down=1)[0], again("--force", down=2)[0]]
    for table in tables:
        assert (table["pivot"], table["ground_speed_mps"]) == ([20, 44], 3.5)
        assert (table["pixel_art"], "cues" in table) == (False, False)
        assert table["frame_points"]["shoulder"][0] == [1, 2]
    assert tables[0]["frame_points"]["flame"] != tables[1]["frame_points"]["flame"]


def test_force_keeps_no_backup_of_what_it_leaves_as_it_was(tmp_path, again):
    again()
    assert "nothing has changed" in again("--force")[1]
    assert not list(tmp_path.rglob("*.toml*.bak"))


def test_a_point_set_for_eight_frames_gives_way_to_six_and_is_named(tmp_path, again):
    table, said = again("--force", frames=6)
    assert (table["pivot"], len(table["frame_points"]["shoulder"])) == ([20, 44], 6)
    assert "are in the .bak: frame_points.shoulder" in said
    assert "[1, 2]" in (tmp_path / "m/clips/run.toml.bak").read_text()


def test_edits_are_kept_in_a_folder_that_version_0_1_0_imported_into(tmp_path, again):
    record = tomllib.loads((path := tmp_path / "m/sprites/sources.toml").read_text())
    del record["keys"], record["files"]["run.png"]["from"]
    path.write_text(tomlkit.dumps(record))
    table, _ = again("--force", first=1)
    assert (table["pivot"], table["sheet"]) == ([20, 44], "run.png")
