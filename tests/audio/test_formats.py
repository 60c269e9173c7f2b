"""Sounds as common tools write them: each plays, or is refused by the game and `check` alike."""

import io
import random
import struct
from pathlib import Path

import numpy as np
import pygame
import pytest
import soundfile

from prince.audio import samples
from prince.audio.check import faults
from prince.audio.sdl_output import RATE_HZ, decode, open_mixer
from prince.content.problems import ContentError
from prince.content.sounds import sound_files
from tests.content.files import complaint, write

FAULTS = Path(__file__).parents[2] / "../shared/faults"
WAVS = "PCM_U8 PCM_16 PCM_24 PCM_32 FLOAT DOUBLE ULAW ALAW IMA_ADPCM MS_ADPCM".split()  # noqa: SIM905
FORMS = [
    *(("WAV", subtype) for subtype in WAVS),
    *(("WAVEX", "DOUBLE"), ("RF64", "PCM_24"), ("AIFF", "PCM_16"), ("FLAC", "PCM_24")),
    *(("OGG", "VORBIS"), ("OGG", "OPUS"), ("MP3", "MPEG_LAYER_III")),
]


@pytest.fixture(scope="module", autouse=True)
def _mixer():
    pygame.mixer.quit()
    assert open_mixer()
    yield
    pygame.mixer.quit()


def tone(form, subtype, rate_hz=48_000, channels=2, peak=0.5, seconds=0.5):
    wave = peak * np.sin(np.arange(int(rate_hz * seconds)) * 2 * np.pi * 440 / rate_hz)
    soundfile.write(
        file := io.BytesIO(), np.tile(wave, (channels, 1)).T, rate_hz, subtype, None, form
    )
    return file.getvalue()


def heard(path):
    """Its length, pitch and loudness as the mixer holds it."""
    left = pygame.sndarray.array(decode("gate", path).sound)[:, 0] / 32768
    pitch_hz = np.abs(np.fft.rfft(left)).argmax() * RATE_HZ / len(left)
    return len(left) / RATE_HZ, pitch_hz, np.sqrt(np.mean(left**2))


@pytest.mark.parametrize(("form", "subtype"), FORMS)
def test_a_tone_is_heard_the_same_in_every_encoding(tmp_path, form, subtype):
    dice = random.Random(form + subtype)
    sound = tone(form, subtype, dice.choice([16_000, 24_000, 48_000]), dice.choice([1, 2]))
    assert heard(write(tmp_path / "gate.wav", sound)) == pytest.approx((0.5, 440, 0.354), rel=0.07)


def test_a_damaged_file_is_refused_by_check_exactly_when_it_will_not_play(tmp_path):
    dice, refused = random.Random(1), []
    for form in FORMS:
        whole = tone(*form, seconds=0.05)
        for _ in range(8):
            data = bytearray(whole[: dice.choice([len(whole), dice.randrange(1, len(whole))])])
            data[dice.randrange(min(len(data), 80))] = dice.choice([0, 1, 9, 127, 255])
            path = write(tmp_path / "gate.wav", bytes(data))
            said = [one for one in faults({"gate": path}) if one.file == str(path)]
            try:
                assert decode("gate", path).sound.get_length() > 0 and not said
            except ContentError as error:
                assert list(error.problems) == said
            refused.append(bool(said))
    assert 0.2 < np.mean(refused) < 0.9


@pytest.mark.parametrize("form", FORMS[-5:], ids=str)
def test_half_a_file_is_refused(tmp_path, form):
    whole = tone(*form, seconds=2)
    with pytest.raises(ContentError):
        samples.read_samples(write(tmp_path / "gate.ogg", whole[: len(whole) * 3 // 4]))


def test_a_loud_float_wav_is_clipped_and_does_not_wrap(tmp_path):
    read, _ = samples.read_samples(write(tmp_path / "a.wav", tone("WAV", "FLOAT", peak=1.5)))
    assert (read.min(), read.max()) == (-32768, 32767)
    assert np.abs(np.diff(read[:, 0].astype(int))).max() < 3000


def test_what_streams_and_taggers_leave_is_read_whole(tmp_path):
    flac = bytearray(tone("FLAC", "PCM_16"))
    flac[22:26] = bytes(4)  # its length, which cannot be written back down a pipe
    tagged = tone("OGG", "VORBIS") + b"TAG".ljust(128)
    for data in (bytes(flac), tagged):
        assert len(samples.read_samples(write(tmp_path / "a.ogg", data))[0]) == 24_000


def test_an_mp3_that_would_stop_early_is_named(tmp_path):
    noise = np.random.default_rng(1).uniform(-0.5, 0.5, 24_000)
    soundfile.write(file := io.BytesIO(), np.r_[noise, np.zeros(480_000)], 48_000, format="MP3")
    data = file.getvalue()
    headless = write(tmp_path / "a.mp3", data[data.index(b"\xff\xfb", 4) :])
    assert "does not state its length" in complaint(samples.read_samples, headless)


def test_each_limit_is_stated(tmp_path):
    wav = bytearray(tone("WAV", "PCM_U8", 1000, 1, seconds=samples.LONGEST_S + 1))
    assert "within 1,200 s" in complaint(samples.read_samples, write(tmp_path / "a", bytes(wav)))
    wav[24:28] = struct.pack("<I", 999)
    assert "999 Hz" in complaint(samples.read_samples, write(tmp_path / "a", bytes(wav)))
    many = write(tmp_path / "a", tone("WAV", "PCM_16", channels=9))
    assert "9 channels" in complaint(samples.read_samples, many)


def test_a_mods_file_wins_whatever_its_ending_and_then_the_lossless_one(tmp_path):
    names = ("a/sounds/gate.wav", "b/sounds/Gate.MP3", "b/sounds/pawl.ogg", "b/sounds/pawl.wav")
    _, gate, _, pawl = (write(tmp_path / name, "") for name in names)
    assert sound_files([tmp_path / "a", tmp_path / "b"]) == {"gate": gate, "pawl": pawl}


@pytest.mark.skipif(not FAULTS.is_dir(), reason="there is no ../shared")
def test_files_from_other_encoders_play():
    mods = [
        FAULTS / f"{name}/mod" for name in ("ogg-mp3-flac-ignored", "wav-passes-check-cannot-play")
    ]
    paths = [path for mod in mods for path in sound_files([mod]).values()]
    assert [heard(path)[0] for path in paths] == pytest.approx([0.5] * 5, abs=0.04)
