"""``Sound`` with SDL's dummy device, with none, and with a player's own files."""

import wave

import pygame
import pytest

from prince.cli import main
from prince.content.assets import asset_roots
from prince.content.sounds import sound_files
from prince.sim.events import Debris
from prince.view.sound import Sound
from prince.view.sound.files import faults
from tests.stage import Stage


def write_wav(path, seconds):
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, 44100, 0, "NONE", ""))
        file.writeframes(b"\x00\x10" * round(44100 * seconds))
    return path


@pytest.fixture
def folders(tmp_path):
    """A sound over two folders, the lower with one cue in it."""
    write_wav(tmp_path / "game/sounds/menu_back.wav", 1)
    sound = Sound([tmp_path / "game", tmp_path / "mine"])
    sound.reload()
    yield sound, tmp_path / "mine/sounds/Menu_Back.WAV"
    sound.close()


def seconds_played(sound):
    sound.desk.voices.clear()
    sound.cue("back")
    (channel,) = sound.desk.voices
    return round(pygame.mixer.Channel(channel).get_sound().get_length(), 1)


def test_with_a_driver_that_does_not_exist_it_is_silent_and_still_captions(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    sound, stage = Sound(asset_roots()), Stage()
    sound.set_volumes(0.5, 2, -1)
    sound.cue("accept")
    sound.pause(True)
    sound.tick()
    sound.observe(stage.run, stage.driver.rules, [Debris("k", "tub", -18, 1, "A tub")])
    assert not sound.audible
    assert sound.reload() == []
    assert sound.captions == [("A tub", -1, 0)]
    sound.close()


def test_a_players_file_lies_over_the_games_and_a_bad_save_keeps_the_last_good(folders):
    sound, mine = folders
    assert seconds_played(sound) == 1
    write_wav(mine, 2)
    sound.reload()
    assert seconds_played(sound) == 2
    for broken in (mine.read_bytes()[:500], b"", b"ID3"):
        mine.write_bytes(broken)
        assert any("Menu_Back.WAV" in problem.file for problem in sound.reload())
        assert seconds_played(sound) == 2
    mine.unlink()
    sound.reload()
    assert seconds_played(sound) == 1


def test_volumes_follow_their_own_sounds(folders):
    sound, _ = folders
    sound.set_volumes(1, 0, 1)
    sound.cue("back")
    (voice,) = sound.desk.voices.values()
    assert voice.left == 0
    sound.set_volumes(1, 1, 0)
    sound.tick()
    assert voice.left >= 0.8


def test_missing_cut_and_misnamed_files_are_named(tmp_path):
    files = sound_files(asset_roots())
    assert faults(files) == []
    cut = tmp_path / "gate.wav"
    cut.write_bytes(files["gate"].read_bytes()[:999])
    del files["pawl"]
    found = faults(files | {"gate": cut, "haertbeat": write_wav(tmp_path / "haertbeat.wav", 1)})
    assert [problem.harmless for problem in found] == [False, False, True]
    assert "pawl.wav: this sound is missing" in str(found[0])
    assert "gate.wav: is empty or cut short" in str(found[1])
    assert "did you mean `heartbeat`?" in str(found[2])


def test_check_names_a_sound_that_is_cut_short(tmp_path, capsys):
    gate = write_wav(tmp_path / "sounds/gate.wav", 1)
    gate.write_bytes(gate.read_bytes()[:999])
    assert main(["check", "--assets", str(tmp_path)]) != 0
    assert "gate.wav: is empty or cut short" in capsys.readouterr().err
