"""Opening a window, and choosing the canvas that is fastest in it.

The GPU canvas is faster on real hardware and much slower on a software renderer, so
``auto`` checks the renderer's name before choosing it.
"""

import ctypes
import os
import sys
from collections.abc import Callable
from typing import Final

import pygame

from prince.app.ui import icons
from prince.render.canvas import HEIGHT_PX, WIDTH_PX, Canvas, Point
from prince.render.cpu.adaptive_quality import AdaptiveQuality
from prince.render.cpu.canvas import CpuCanvas
from prince.render.cpu.spare_time import SpareTime
from prince.render.gpu.canvas import DEVICE_LOST, GpuCanvas
from prince.render.pixel_grid import letterbox

TITLE: Final = "The Drained"
SMALLEST: Final = (480, 270)
DESKTOP_SHARE: Final = 0.86
HEADLESS_DRIVERS: Final = ("dummy", "offscreen", "evdev")
SOFTWARE_RENDERERS: Final = ("llvmpipe", "softpipe", "swrast", "software", "swiftshader")
GPU_DEVICES: Final = ("/dev/dri", "/dev/nvidiactl", "/dev/dxg", "/dev/mali0", "/dev/nvmap")
GL_RENDERER: Final = 0x1F01


class WindowError(Exception):
    """No window of the kind asked for can be had. The message says what to do instead."""


class Window:
    """A canvas and its OS window, if any. ``paced`` means that presenting waits for vsync."""

    def __init__(
        self, canvas: Canvas, native: pygame.Window | None = None, *, paced: bool = False
    ) -> None:
        self.canvas = canvas
        self.paced = paced
        self.fullscreen = False
        self.windowed_size = SMALLEST
        self.quality: AdaptiveQuality | None = None
        self._native = native
        self._placed = False  # as a window, which one that opened full screen has never been

    def show(self, draw: Callable[[], None]) -> None:
        """Draw a frame and present it. While the GPU's device is lost, frames are skipped."""
        try:
            draw()
            self.canvas.present()
        except RuntimeError as error:
            if not DEVICE_LOST.search(str(error)):
                raise
            self.drop_textures()

    def drop_textures(self) -> None:
        """Forget what was on the GPU. Call it for ``RENDER_DEVICE_RESET``."""
        if isinstance(self.canvas, GpuCanvas):
            self.canvas.drop_textures()

    def hold_pointer(self, held: bool) -> None:
        """Keep the pointer inside the window while that has the focus, or let it go."""
        if self._native and self._native.grab_mouse != held:
            self._native.grab_mouse = held

    def keep_sharp(self, sharp: bool) -> None:
        """Turn dynamic resolution off or on. The workshop's tools need full resolution."""
        if self.quality:
            self.quality.held = sharp

    def to_frame(self, position: Point) -> Point:
        """Where a pointer position lies in the logical frame; over the bars, outside it."""
        if self._native is None:
            return position
        frame = letterbox(self._native.size)
        return (
            (position[0] - frame.x) * WIDTH_PX / frame.w,
            (position[1] - frame.y) * HEIGHT_PX / frame.h,
        )

    def toggle_fullscreen(self) -> None:
        """Fill the desktop at its own resolution, or go back to the window."""
        if self._native is None:
            return
        self.fullscreen = not self.fullscreen
        if self.fullscreen:
            self.windowed_size, self._placed = self._native.size, True
            self._native.set_fullscreen(desktop=True)
        else:
            self._native.set_windowed()
            self._native.size = self.windowed_size
            if not self._placed:  # or it stays in the corner, with its title bar off the screen
                self._native.position = pygame.WINDOWPOS_CENTERED

    def close(self) -> None:
        """Destroy the window. Its canvas may not be used again."""
        if self._native is None:
            return
        if isinstance(self.canvas, CpuCanvas | GpuCanvas):
            self.canvas.close()
        self._native.destroy()
        self._native = None


def open_window(
    size: tuple[int, int] | None = None,
    canvas: str = "auto",
    *,
    fullscreen: bool = False,
    hidden: bool = False,
) -> Window:
    """A resizable window. Unless it is ``hidden``, it must be on a screen that someone can see."""
    started = _start_video()
    if not started or (not hidden and pygame.display.get_driver() in HEADLESS_DRIVERS):
        raise WindowError(
            "there is no screen to open a window on. "
            "To see the game without one, run `prince shot village --at 5 -o shot.png`."
        )
    real_gpu = has_real_gpu()
    textures = canvas == "gpu" or (canvas == "auto" and real_gpu)
    if not real_gpu and pygame.display.get_driver() == "x11":
        # Otherwise SDL shows even a plain surface through the software GL renderer.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    desktop = pygame.display.get_desktop_sizes()[0]
    size = size or comfortable_size(desktop)
    native = pygame.Window(
        TITLE,
        desktop if fullscreen else size,  # with no window manager, nobody else would enlarge it
        resizable=True,
        hidden=hidden,
        fullscreen_desktop=fullscreen,
        allow_high_dpi=textures,
    )
    native.set_icon(icons.lit_house().pixels())
    native.minimum_size = min(SMALLEST[0], size[0]), min(SMALLEST[1], size[1])
    if textures:
        paced = real_gpu and not hidden
        try:
            window = Window(_gpu_canvas(native, vsync=paced, readable=hidden), native, paced=paced)
        except WindowError:
            if canvas == "gpu":
                raise
            return open_window(size, "cpu", fullscreen=fullscreen, hidden=hidden)
    else:
        quality = None if hidden else AdaptiveQuality()
        window = Window(CpuCanvas(native.get_surface, native.flip, quality, SpareTime()), native)
        window.quality = quality
    window.fullscreen, window.windowed_size = fullscreen, size
    return window


def offscreen(size: tuple[int, int], canvas: str = "auto", *, readable: bool = True) -> Window:
    """A canvas that needs no screen. ``auto`` is the CPU's, which draws the same everywhere.

    One that is not ``readable`` draws as in a real window, and its screenshots may be blank.
    """
    if not _start_video():
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        pygame.display.init()
    if canvas == "gpu":
        native = pygame.Window(TITLE, size, hidden=True)
        return Window(_gpu_canvas(native, vsync=False, readable=readable), native)
    surface = pygame.Surface(size, 0, 32)
    spare_time = None if readable else SpareTime()
    return Window(CpuCanvas(lambda: surface, lambda: None, None, spare_time))


def comfortable_size(desktop: tuple[int, int]) -> tuple[int, int]:
    """The largest 16:9 window that leaves room for its title and the desktop's own bars."""
    units = int(min(desktop[0] / 16, desktop[1] / 9) * DESKTOP_SHARE) // 10 * 10
    return max(units * 16, SMALLEST[0]), max(units * 9, SMALLEST[1])


def has_real_gpu() -> bool:
    """Whether textures would be drawn by hardware. Tried in a window that never shows."""
    if sys.platform == "linux" and not any(map(os.path.exists, GPU_DEVICES)):
        return False  # loading a software renderer only to read its name would take 60 MB
    if pygame.display.get_driver() == "dummy":
        return False  # SDL would try every driver in vain, and Wine's Direct3D 12 aborts
    probe = pygame.Window(TITLE, (16, 9), hidden=True)
    try:
        canvas = GpuCanvas(probe, accelerated=True)
    except RuntimeError:
        return False
    else:
        # A driver named in the environment is taken even when it is not accelerated.
        name = os.environ.get("SDL_RENDER_DRIVER", "").lower() + _gl_renderer()
        canvas.close()
        return not any(renderer in name for renderer in SOFTWARE_RENDERERS)
    finally:
        probe.destroy()


def _gl_renderer() -> str:
    """OpenGL's renderer name. Only Linux silently falls back to a software renderer."""
    if sys.platform != "linux":
        return ""
    for library in ("libGL.so.1", "libGLESv2.so.2"):
        try:
            get_string = ctypes.CDLL(library).glGetString
        except OSError:
            continue
        get_string.restype = ctypes.c_char_p
        if name := get_string(GL_RENDERER):
            return str(name.decode(errors="replace")).lower()
    return ""


def _gpu_canvas(native: pygame.Window, *, vsync: bool, readable: bool) -> GpuCanvas:
    try:
        return GpuCanvas(native, vsync=vsync, readable=readable)
    except RuntimeError as error:
        native.destroy()
        raise WindowError(f"the texture canvas cannot start ({error}); try --canvas cpu.") from None


def _start_video() -> bool:
    # Or Windows draws the window small, and blurs it up to a dense screen.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ):
        # Looking for a Wayland server that is not there prints an error.
        os.environ.setdefault("SDL_VIDEODRIVER", "kmsdrm,offscreen,dummy")
    try:
        pygame.display.init()
    except pygame.error:
        return False
    return True
