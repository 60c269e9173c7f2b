"""A GPU or a sound device that goes and comes back, and a display that makes the game wait."""

import sys
import threading
import time
from unittest.mock import Mock

import pygame
import pytest
from pygame._sdl2.sdl2 import error as sdl_error

from prince.app.window import Window, offscreen, open_window
from prince.audio import Sound
from prince.audio.player import RETRY_TICKS
from prince.content.mods.assets import asset_roots
from prince.render.canvas import FRAME, Picture
from prince.render.gpu.canvas import GpuCanvas

GREEN = (0, 255, 0)


@pytest.fixture
def gpu():
    window = offscreen((64, 36), "gpu")
    yield window
    window.close()


def test_other_threads_run_while_a_frame_waits_for_the_display():
    pygame.display.init()
    native = pygame.Window(size=(64, 36), hidden=True)
    window = Window(GpuCanvas(native, vsync=True), native)
    asked, ran, interval_s = threading.Event(), [], sys.getswitchinterval()
    sys.setswitchinterval(1000)  # so the thread runs only if this one lets go of the GIL
    try:
        threading.Thread(target=lambda: ran.append(asked.wait())).start()
        asked.set()
        give_up = time.monotonic() + 20
        while not ran and time.monotonic() < give_up:
            window.canvas.present()
        ran_meanwhile = bool(ran)
    finally:
        sys.setswitchinterval(interval_s)
        window.close()
    assert ran_meanwhile


@pytest.mark.parametrize(
    "message", ["Texture is not currently available", "CreateTexture(D3DPOOL_DEFAULT): DEVICELOST"]
)
def test_frames_are_skipped_while_the_device_is_lost_and_then_drawn_afresh(gpu, message):
    canvas = gpu.canvas
    surface = pygame.Surface((1920, 1080))
    surface.fill(GREEN)
    picture = Picture(surface.size, (960, 540), lambda: surface)

    def draw(lost=False):
        canvas.begin()
        with canvas.layer(FRAME):
            canvas.image(picture, 960, 540)
            if lost:
                raise sdl_error(message)

    gpu.show(draw)
    target = canvas.textures.spare(0, (64, 36))
    canvas._present = Mock(wraps=canvas._present)
    for _ in range(3):
        gpu.show(lambda: draw(lost=True))
    assert canvas._present.call_count == 3  # or SDL would never reset the device
    draw()
    assert canvas.textures.spare(0, (64, 36)) is not target
    assert canvas.screenshot().get_at((40, 20))[:3] == GREEN


def test_any_other_error_in_drawing_is_not_hidden(gpu):
    with pytest.raises(RuntimeError, match="limited"):
        gpu.show(Mock(side_effect=sdl_error("Texture dimensions are limited to 8192x8192")))


def test_a_device_reset_drops_every_texture(game, gpu, monkeypatch):
    monkeypatch.setattr(game.app, "window", gpu)
    target = gpu.canvas.textures.spare(0, (64, 36))
    game.post(pygame.RENDER_DEVICE_RESET)
    game.wait(ticks=1)
    assert gpu.canvas.textures.spare(0, (64, 36)) is not target


def test_a_window_that_opened_full_screen_is_centred_and_any_other_keeps_its_place():
    window = open_window((640, 360), "cpu", fullscreen=True, hidden=True)
    native, (width, height) = window._native, pygame.display.get_desktop_sizes()[0]
    window.toggle_fullscreen()
    assert native.position == ((width - 640) // 2, (height - 360) // 2)
    native.position = 30, 40
    window.toggle_fullscreen()
    window.toggle_fullscreen()
    assert native.position == (30, 40)
    window.close()


@pytest.mark.parametrize("at_first", ["no-such-driver", "dummy"])
def test_sound_starts_when_a_device_is_plugged_in(game, monkeypatch, caplog, at_first):
    monkeypatch.setenv("SDL_AUDIODRIVER", at_first)
    sound = game.app.stack.sound = Sound(asset_roots())
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    game.post(pygame.AUDIODEVICEREMOVED, which=2, iscapture=0)
    game.wait(ticks=RETRY_TICKS + 1)
    assert not pygame.mixer.get_init() and len(caplog.messages) <= 1
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    game.wait(ticks=RETRY_TICKS)
    sound.reload()
    game.wait(ticks=2)
    assert pygame.mixer.get_busy()
