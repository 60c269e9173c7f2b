"""An output replaces an earlier output of its kind, and nothing else."""

import os
import signal
import subprocess
import sys
import time
import zipfile
from argparse import Namespace
from pathlib import Path

import pygame
import pytest

from prince.cli import UsageError
from prince.cli.outputs import check_output
from prince.content.mods.assets import shipped_root
from prince.content.problems import ContentError
from tests.cli.command import prince
from tests.content.files import write, zipped

TRACE = '{"t": 0.0, "event": "spawn", "id": 0}\n'
REPLAY = b"The Drained replay, format 1\nx"
SMALL = ("stare", "--size", "160x90")


def picture(path, flags=0):
    path.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(pygame.Surface((8, 8), flags), path)
    return path


@pytest.mark.parametrize(
    ("kind", "held", "allowed"),
    [
        ("trace", TRACE, True),
        ("trace", "", True),
        ("trace", REPLAY, False),
        ("trace", '{"type": "map"}', False),
        ("replay", REPLAY, True),
        ("replay", TRACE, False),
        ("replay", b"The Drained save, format 1\nx", False),
    ],
)
def test_a_file_is_known_by_what_it_holds(tmp_path, kind, held, allowed):
    path = write(tmp_path / "any.name", held)
    if allowed:
        assert check_output("--flag", path, kind, Namespace()) is None
    else:
        with pytest.raises(UsageError, match=f"--flag would overwrite .* not an earlier {kind}"):
            check_output("--flag", path, kind, Namespace())


@pytest.mark.parametrize("flag", ["tuning", "script", "level", "file", "save", "replay", "assets"])
@pytest.mark.parametrize("link", [None, Path.symlink_to, Path.hardlink_to])
def test_an_input_is_spared_under_any_name(tmp_path, flag, link):
    path = given = write(tmp_path / "input.tmj", REPLAY)
    if link:
        link(path := tmp_path / "other", given)
    args = Namespace(**{flag: str(given) if flag == "level" else given})
    with pytest.raises(UsageError, match="which the game reads"):
        check_output("--record", path, "replay", args)


@pytest.mark.parametrize("name", ["tuning.toml", "levels/lane.tmj", "clips/a.toml"])
def test_even_an_empty_file_of_a_mod_is_spared(tmp_path, name):
    with pytest.raises(UsageError, match="which the game reads"):
        check_output("--trace", write(tmp_path / name, ""), "trace", Namespace(assets=tmp_path))


def test_the_games_files_and_the_players_are_spared_before_they_exist(prince_home):
    with pytest.raises(ContentError, match="part of the installed game"):
        check_output("--trace", shipped_root() / "levels/new.tmj", "trace", Namespace())
    for name in ("night.save", "settings.json", "scores.json"):
        with pytest.raises(UsageError, match="your progress"):
            check_output("--trace", prince_home / name, "trace", Namespace())


def test_a_trace_and_a_replay_cannot_share_a_file(tmp_path):
    args = Namespace(trace=tmp_path / "a", record=tmp_path / "b/../a")
    with pytest.raises(UsageError, match="which is the --trace"):
        check_output("--trace", args.trace, "trace", args)


@pytest.mark.skipif(sys.platform == "win32", reason="it has no named pipes or /dev")
def test_a_trace_may_go_to_a_device_a_pipe_or_redirected_output(tmp_path, capfd):
    os.mkfifo(tmp_path / "pipe")
    os.write(1, b"something else first\n")
    for path in (tmp_path / "pipe", Path("/dev/null"), Path("/dev/stdout")):
        assert check_output("--trace", path, "trace", Namespace()) is None


@pytest.mark.parametrize("name", ["a.png", "a.jpg", "a.gif"])
def test_a_shot_replaces_a_shot(tmp_path, name):
    if name == "a.gif":
        pytest.importorskip("PIL")
    assert prince("shot", *SMALL, "-o", tmp_path / name).status == 0
    first = (tmp_path / name).read_bytes()
    assert prince("shot", "stare", "--size", "320x180", "-o", tmp_path / name).status == 0
    assert (tmp_path / name).read_bytes() != first


@pytest.mark.parametrize(
    ("name", "flags", "in_force"),
    [
        ("m/sprites/sky.png", 0, True),
        ("m/sprites/sky.png", 0, False),
        ("m/sky.png", 0, True),
        ("drawing.png", pygame.SRCALPHA, False),
    ],
)
def test_a_shot_never_replaces_art(tmp_path, name, flags, in_force):
    write(tmp_path / "m/clips/a.toml", '[sky]\nsheet = "sky.png"')
    art = picture(tmp_path / name, flags)
    before = art.read_bytes()
    ran = prince("shot", *SMALL, "-o", art, *["--assets", tmp_path / "m"] * in_force)
    assert (ran.status, "would overwrite" in ran.err, art.read_bytes()) == (2, True, before)


def test_a_pack_replaces_only_a_pack(tmp_path):
    write(tmp_path / "m/tuning.toml", "")
    other = write(tmp_path / "m.zip", before := zipped({"tuning.toml": "# theirs"}))
    assert (prince("pack", tmp_path / "m").status, other.read_bytes()) == (2, before)
    entry = zipfile.ZipInfo("tuning.toml")  # as version 0.1.0 packed
    entry.external_attr = 0o644 << 16
    write(other, zipped({entry: "# earlier"}))
    assert [prince("pack", tmp_path / "m").status for _ in range(2)] == [0, 0]
    assert zipfile.ZipFile(other).read("tuning.toml") == b""


def test_a_forced_template_keeps_the_drawing_and_spares_inputs_and_other_kinds(tmp_path):
    template = ("clips", "--template", "torch", "--force", "-o")
    before = picture(tmp_path / "t.png").read_bytes()
    assert prince(*template, tmp_path / "t.png").status == 0
    assert (tmp_path / "t.png.bak").read_bytes() == before
    assert prince(*template, tmp_path / "t.png", "--frames", 3).status == 0
    tuning = write(tmp_path / "tuning.toml", "[drained]\nhits = 9")
    assert prince(*template, tmp_path / "tuning.png").status == 2
    assert (tuning.read_text(), (tmp_path / "tuning.png").exists()) == (
        "[drained]\nhits = 9",
        False,
    )
    write(tmp_path / "m/clips/a.toml", '[sky]\nsheet = "sky.png"')
    sky = picture(tmp_path / "m/sprites/sky.png")
    assert prince(*template, sky, "--assets", tmp_path / "m").status == 2
    assert sky.read_bytes() == before


def test_a_new_folder_that_fails_half_way_can_be_made_again(tmp_path, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("shutil.copyfile", full)
    assert prince("new", tmp_path / "m").status == 1
    assert list((tmp_path / "m").iterdir()) == []


DRAWING = """
import sys
from pathlib import Path
from prince.cli import main
from prince.view.scene import Scene

draw = Scene.draw
Scene.draw = lambda *given: (Path(sys.argv[1]).touch(), draw(*given))
sys.exit(main(sys.argv[2:]))
"""


@pytest.mark.skipif(sys.platform == "win32", reason="it has no SIGTERM to catch")
@pytest.mark.parametrize("command", ["shot", pytest.param("bench", marks=pytest.mark.soak)])
def test_sigterm_stops_a_command_that_has_opened_sdl_and_leaves_nothing(tmp_path, command):
    mod, drawing = write(tmp_path / "m.zip", zipped({"tuning.toml": ""})), tmp_path / "drawing"
    (scratch := tmp_path / "tmp").mkdir()
    words = {
        "shot": [*SMALL, "--frames", "5000", "-o", tmp_path / "a.png"],
        "bench": ["corpses_0_frame", "--samples", "100000"],
    }[command]
    line = [sys.executable, "-c", DRAWING, drawing, command, *words, "--assets", mod]
    with subprocess.Popen(line, env=os.environ | {"TMPDIR": str(scratch)}) as process:
        try:
            while not drawing.exists() and process.poll() is None:
                time.sleep(0.05)
            process.terminate()
            assert process.wait(60) == 128 + signal.SIGTERM
        finally:
            process.kill()
    assert (list(scratch.iterdir()), (tmp_path / "a.png").exists()) == ([], False)
