"""``Sound`` with SDL's dummy device, with none, and with a player's own files."""

import os
import sys
import wave

import pygame
import pytest
import soundfile

from prince.audio import Sound
from prince.audio.catalogue import FILES, SCORE
from prince.audio.check import faults
from prince.audio.director import Director
from prince.audio.footsteps import Feet
from prince.audio.own_sounds import stems_in
from prince.audio.preload import files_of, preload_files
from prince.audio.room_air import sounds_of_airs
from prince.audio.sdl_output import rate_for
from prince.bots import BOTS
from prince.cli import main
from prince.content.mods.assets import asset_roots
from prince.content.sounds import sound_files
from prince.content.sprites.air import AMBIENCES
from prince.sim.context import TickContext
from prince.sim.driver import Driver
from prince.sim.events import Debris
from prince.tuning import ticks
from tests.scenario import Scenario


def write_wav(path, seconds, rate_hz=44100):
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, rate_hz, 0, "NONE", ""))
        file.writeframes(b"\x00\x10" * round(rate_hz * seconds))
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
    sound.mixer.voices.clear()
    sound.cue("back")
    (channel,) = sound.mixer.voices
    return round(pygame.mixer.Channel(channel).get_sound().get_length(), 1)


def test_with_a_driver_that_does_not_exist_it_is_silent_and_still_captions(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    sound, stage = Sound(asset_roots()), Scenario()
    sound.set_volumes(0.5, 2, -1)
    sound.cue("accept")
    sound.pause(True)
    sound.tick()
    sound.observe(stage.run, stage.driver.rules, [Debris("k", "tub", -18, 1, "A tub")])
    assert not pygame.mixer.get_init()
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
    (voice,) = sound.mixer.voices.values()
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


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda wav: b"", "is not a WAV, OGG, MP3 or FLAC sound"),
        (lambda wav: b"junk" + wav[4:], "is not a WAV, OGG, MP3 or FLAC sound"),
        (lambda wav: wav[:30], "cannot be decoded (Error in WAV file. No 'data' chunk marker)"),
        (lambda wav: wav[:44], "is empty or cut short"),
        (lambda wav: wav[:-2], "is empty or cut short"),
        (lambda wav: wav[:40] + bytes(4), "is empty or cut short"),
        (lambda wav: wav[:4] + b"\xff" * 4 + wav[8:40] + b"\xff" * 4 + wav[44:], None),
        (lambda wav: wav[:4] + bytes(4) + wav[8:], None),
    ],
)
def test_a_wav_is_judged_by_its_samples_and_may_be_streamed(tmp_path, spoil, cause):
    gate = write_wav(tmp_path / "gate.wav", 1)
    gate.write_bytes(spoil(gate.read_bytes()))
    found = faults(sound_files(asset_roots()) | {"gate": gate})
    assert [problem.cause for problem in found] == ([cause] if cause else [])


def test_check_names_a_sound_that_is_cut_short(tmp_path, capsys):
    gate = write_wav(tmp_path / "sounds/gate.wav", 1)
    gate.write_bytes(gate.read_bytes()[:999])
    assert main(["check", "--assets", str(tmp_path)]) != 0
    assert "gate.wav: is empty or cut short" in capsys.readouterr().err


def test_with_no_card_the_drivers_say_nothing_and_the_game_says_one_line(
    monkeypatch, capfd, caplog
):
    def no_card(*_, **__):
        os.write(2, b"ALSA lib confmisc.c:855:(parse_card) cannot find card '0'\n")
        raise pygame.error("ALSA: Couldn't open audio device")

    monkeypatch.setattr(pygame.mixer, "init", no_card)
    Sound(asset_roots()).close()
    os.write(2, b"heard again")
    assert capfd.readouterr().err == "heard again"
    assert caplog.messages == [
        "no sound device could be opened, so the game is silent until there is one"
    ]


@pytest.fixture
def shipped():
    """The shipped sounds, and a way to let seconds pass with nothing left to decode."""
    clock_s = [0.0]
    sound = Sound(asset_roots(), lambda: clock_s[0])

    def wait(seconds):
        for _ in range(ticks(seconds)):
            clock_s[0] += 1 / 60
            sound.tick()
            if sound.bank._loading:
                sound.bank._loading.result()

    yield sound, wait
    sound.close()


def test_each_level_holds_its_own_sounds_alone_in_24_megabytes_or_32_if_built(shipped, content):
    sound, wait = shipped
    sound.follow_clips(content.clips)
    for level in content.levels.values():
        sound.expect(level, content.kinds)
        wait(0.1)
        own = preload_files(level, None, content.kinds)
        own |= sound.bank.takes_of(stems_in(level, content.kinds))
        assert sound.bank.files.keys() == own | files_of(sounds_of_airs(level, content.clips))
        held = sum(memoryview(file.sound).nbytes for file in sound.bank.files.values())
        assert held < (32 if level.is_built else 24) << 20  # each air and thing has its sounds


def test_the_score_is_held_until_it_has_faded_and_is_not_begun_again(shipped, rules):
    sound, wait = shipped
    sound.mood("title")
    wait(2)
    lute = next(voice for voice in sound.mixer.voices.values() if voice.name == SCORE[0])
    sound.expect(rules.levels["arena"])
    sound.mood(None)
    wait(1)
    assert any(voice is lute for voice in sound.mixer.voices.values())
    assert {"blast_1", *SCORE} <= sound.bank.files.keys()
    wait(6)
    assert sound.bank.files.keys().isdisjoint(SCORE)


def test_a_sound_that_was_not_foreseen_is_fetched_for_next_time(shipped):
    sound, wait = shipped
    sound.cue("gate")
    wait(0.1)
    sound.cue("gate")
    assert [voice.name for voice in sound.mixer.voices.values()] == ["gate"]


@pytest.mark.parametrize(
    ("level", "bot", "wave"),
    [
        pytest.param("road", "reader", 1, marks=pytest.mark.soak),
        pytest.param("village", "wrong", 1, marks=pytest.mark.soak),
        ("undercroft", "reader", 1),
        pytest.param("arena", "fighter", 10, marks=pytest.mark.soak),
    ],
)
def test_all_that_play_calls_for_is_foreseen(content, rules, level, bot, wave):
    driver, director, heard = Driver(rules, level, 1, wave), Director(), set()
    director.feet, director.room_air.clips = Feet(content.clips), content.clips
    for events in driver.play(BOTS[bot](1), ticks(90)):
        shots = director.observe(TickContext(driver.run, rules), events)
        heard |= {*director.beds(False), *(shot.name for shot in shots)}
    heard -= set(sounds_of_airs(rules.levels[level], content.clips))
    assert files_of(heard) - preload_files(rules.levels[level], None, rules.kinds) == set()


def test_every_file_is_in_some_repertoire(rules):
    held = [preload_files(level, None) for level in rules.levels.values()]
    held.append(files_of(AMBIENCES))
    held += [preload_files(None, mood) for mood in ("beacon", "dark")]
    assert preload_files(None, "dawn").union(*held) == set(FILES)


def test_the_mixer_is_as_fine_as_the_finest_file(tmp_path):
    sound = Sound([*asset_roots(), tmp_path])
    assert pygame.mixer.get_init()[0] == 24_000
    write_wav(tmp_path / "sounds/menu_back.wav", 2, 48_000)
    assert sound.reload() == []
    assert (pygame.mixer.get_init()[0], seconds_played(sound)) == (48_000, 2)
    sound.close()


def test_the_shipped_rate_is_found_without_the_slow_import(monkeypatch):
    monkeypatch.setitem(sys.modules, "soundfile", None)
    assert rate_for(sound_files(asset_roots()).values()) == 24_000


def test_a_finer_file_raises_the_rate_in_any_encoding_unless_it_is_broken(tmp_path):
    soundfile.write(floats := tmp_path / "floats.wav", [0.1] * 99, 44_100, "FLOAT")
    assert rate_for([floats]) == 44_100
    whole = write_wav(cut := tmp_path / "cut.wav", 1, 48_000).read_bytes()
    for length in range(60):
        cut.write_bytes(whole[:length])
        assert rate_for([cut, tmp_path / "absent.wav"]) == 24_000
