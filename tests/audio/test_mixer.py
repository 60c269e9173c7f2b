"""The gains, and real play mixed offline through them."""

import numpy as np
import pygame
import pytest

from prince.audio.catalogue import FILES, LOOPS, SCORE, SHOTS, Bed, Shot
from prince.audio.director import Director
from prince.audio.footsteps import Feet
from prince.audio.mixer import CEILING, VOICES, Mixer
from prince.audio.sdl_output import RATE_HZ, decode, open_mixer
from prince.bots import BOTS
from prince.content.mods.assets import asset_roots
from prince.content.sounds import sound_files
from prince.sim.context import TickContext
from prince.sim.driver import Driver
from prince.sim.events import Blast, Hit
from prince.tuning import TICK_S, TICKS_PER_S, ticks

TICK_SAMPLES = RATE_HZ // TICKS_PER_S


@pytest.fixture(scope="module")
def bank():
    """Each file's shape and samples, as the device would have them."""
    assert open_mixer()
    files = sound_files(asset_roots())
    decoded = {name: decode(name, files[name]) for name in FILES}
    samples = {name: pygame.sndarray.array(file.sound) for name, file in decoded.items()}
    shapes = {name: file.shape for name, file in decoded.items()}
    del decoded
    pygame.mixer.quit()
    return shapes, samples


def heard_for_a_tick(mixer, samples, time_s):
    out = np.zeros((TICK_SAMPLES, 2))
    for voice in mixer.voices.values():
        wave, at = samples[voice.file], round((time_s - voice.began_s) * RATE_HZ)
        span = np.arange(at, at + TICK_SAMPLES)
        part = wave[span % len(wave)] if voice.loops else wave[at : at + TICK_SAMPLES]
        out[: len(part)] += part * (voice.left / 32768, voice.right / 32768)
    return out


def mixed(bank, clips, driver, bot, seconds):
    """The stereo samples of a bot's play at full volume, and its events."""
    mixer, director, blocks, told = Mixer(bank[0]), Director(), [], []
    director.feet = Feet(clips)
    for events in driver.play(BOTS[bot](1), driver.run.tick + ticks(seconds)):
        time_s = driver.run.tick * TICK_S
        shots = director.observe(TickContext(driver.run, driver.rules), events)
        mixer.mix(time_s, shots, director.beds(False), False)
        blocks.append(heard_for_a_tick(mixer, bank[1], time_s))
        told += events
    return np.concatenate(blocks), {type(event) for event in told}


@pytest.mark.parametrize(
    ("level", "wave", "bot", "event"),
    [("village", 1, "brute", Hit), ("arena", 9, "fighter", Blast)],
)
def test_real_play_is_loud_and_does_not_clip(bank, content, rules, level, wave, bot, event):
    sound, told = mixed(bank, content.clips, Driver(rules, level, 1, wave), bot, 20)
    assert event in told
    assert 0.25 < np.abs(sound).max() <= CEILING


def test_everything_at_once_does_not_clip_and_keeps_to_the_voice_limit(bank):
    mixer, peak = Mixer(bank[0]), 0
    for tick in range(60):
        shots = [Shot(name) for name in SHOTS] if tick % 6 == 0 else []
        mixer.mix(tick * TICK_S, shots, dict.fromkeys(LOOPS, Bed(1)), False)
        peak = max(peak, np.abs(heard_for_a_tick(mixer, bank[1], tick * TICK_S)).max())
        assert sum(not voice.loops for voice in mixer.voices.values()) <= VOICES
    assert 0.1 < peak <= CEILING
    mixer.mix(1.1, [Shot("woken"), Shot("drip")], {}, False)
    assert [voice.name for voice in mixer.voices.values() if voice.began_s == 1.1] == ["woken"]


def test_no_take_is_played_twice_running(bank):
    mixer, takes = Mixer(bank[0]), []
    for second in range(30):
        mixer.mix(second, [Shot("step_road")], {}, False)
        takes += [voice.file for voice in mixer.voices.values()]
    assert len(takes) == 30 and len(set(takes)) == 5
    assert all(takes[step] != takes[step + 1] for step in range(29))


def test_the_parts_of_the_score_start_together_and_are_one_length(bank):
    mixer = Mixer(bank[0])
    mixer.mix(1, [], {SCORE[0]: Bed(1)}, False)
    mixer.mix(9, [], dict.fromkeys(SCORE, Bed(1)), False)
    assert [(v.name, v.began_s) for v in mixer.voices.values()] == [(name, 1) for name in SCORE]
    assert len({len(bank[1][name]) for name in SCORE}) == 1


@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_does_not_click_once_resampled_for_the_device(bank, name):
    wave = bank[1][name].astype(float)
    for side in wave.T:
        half = len(side) // 2
        seams = np.concatenate(
            [np.diff(np.roll(side, 40)[:80], 2), np.diff(side[half - 40 :][:80], 2)]
        )
        assert np.abs(seams).max() <= max(4, np.abs(np.diff(side[40 : half - 40], 2)).max())


def test_a_menu_ducks_the_world_and_not_its_own_sounds(bank):
    mixer = Mixer(bank[0])
    for tick in range(90):
        mixer.mix(tick * TICK_S, [Shot("pin_right", pan=1)] * (tick == 89), {"flame": Bed(1)}, True)
    flame, pin = mixer.voices.values()
    assert flame.left == pytest.approx(0.3, abs=0.01)
    assert (pin.left, pin.right) == (0, 1)


def test_a_sound_that_is_faded_out_dies_away_alone(bank):
    mixer = Mixer(bank[0])
    mixer.mix(0, [Shot("homecoming"), Shot("gate")], {}, False)
    mixer.fade_out("homecoming")
    for step in range(1, 11):
        mixer.mix(step / 10, [], {}, False)
    gains = {voice.name: voice.gain for voice in mixer.voices.values()}
    assert gains == {"homecoming": pytest.approx(0, abs=0.02), "gate": 1}
