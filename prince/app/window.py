"""Opening a window, and choosing the canvas that is fastest in it.

Textures win wherever a GPU draws them, and lose badly where a driver only imitates one, so
``auto`` asks the driver who it is before trusting it.
"""

import ctypes
import os
import sys
from typing import Final

import pygame

from prince.app.ui import icons
from prince.render.canvas import HEIGHT_PX, WIDTH_PX, Canvas, Point
from prince.render.cpu.adaptive_quality import AdaptiveQuality
from prince.render.cpu.canvas import CpuCanvas
from prince.render.gpu.canvas import GpuCanvas
from prince.render.pixel_grid import letterbox

TITLE: Final = "The Drained"
SMALLEST: Final = (480, 270)
DESKTOP_SHARE: Final = 0.86
UNSEEN_DRIVERS: Final = ("dummy", "offscreen", "evdev")
IMITATIONS: Final = ("llvmpipe", "softpipe", "swrast", "software", "swiftshader")
GPU_DEVICES: Final = ("/dev/dri", "/dev/nvidiactl", "/dev/dxg", "/dev/mali0", "/dev/nvmap")
GL_RENDERER: Final = 0x1F01


class WindowError(Exception):
    """No window of the kind asked for can be had. The message says what to do instead."""


class Window:
    """A canvas and what it is shown in, if anything. ``paced`` says that presenting waits."""

    def __init__(
        self, canvas: Canvas, shell: pygame.Window | None = None, *, paced: bool = False
    ) -> None:
        self.canvas = canvas
        self.paced = paced
        self.fullscreen = False
        self.windowed_size = SMALLEST
        self.governor: AdaptiveQuality | None = None
        self._shell = shell

    def keep_sharp(self, sharp: bool) -> None:
        """Whether to stay at full resolution however slow it is, as the workshop's tools need."""
        if self.governor:
            self.governor.held = sharp

    def to_frame(self, position: Point) -> Point:
        """Where a pointer position lies in the logical frame; over the bars, outside it."""
        if self._shell is None:
            return position
        frame = letterbox(self._shell.size)
        return (
            (position[0] - frame.x) * WIDTH_PX / frame.w,
            (position[1] - frame.y) * HEIGHT_PX / frame.h,
        )

    def toggle_fullscreen(self) -> None:
        """Fill the desktop at its own resolution, or go back to the window."""
        if self._shell is None:
            return
        self.fullscreen = not self.fullscreen
        if self.fullscreen:
            self.windowed_size = self._shell.size
            self._shell.set_fullscreen(desktop=True)
        else:
            self._shell.set_windowed()
            self._shell.size = self.windowed_size

    def close(self) -> None:
        """Let go of the window. Its canvas may not be used again."""
        if self._shell is None:
            return
        if isinstance(self.canvas, GpuCanvas):
            self.canvas.close()
        self._shell.destroy()
        self._shell = None


def open_window(
    size: tuple[int, int] | None = None,
    canvas: str = "auto",
    *,
    fullscreen: bool = False,
    hidden: bool = False,
) -> Window:
    """A resizable window. Unless it is ``hidden``, it must be on a screen that someone can see."""
    started = _start_video()
    if not started or (not hidden and pygame.display.get_driver() in UNSEEN_DRIVERS):
        raise WindowError(
            "there is no screen to open a window on. "
            "To see the game without one, run `prince shot village --at 5 -o shot.png`."
        )
    real_gpu = has_real_gpu()
    textures = canvas == "gpu" or (canvas == "auto" and real_gpu)
    if not real_gpu and pygame.display.get_driver() == "x11":
        # Otherwise SDL shows even a plain surface through the imitation GPU.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    desktop = pygame.display.get_desktop_sizes()[0]
    size = size or comfortable_size(desktop)
    shell = pygame.Window(
        TITLE,
        desktop if fullscreen else size,  # with no window manager, nobody else would enlarge it
        resizable=True,
        hidden=hidden,
        fullscreen_desktop=fullscreen,
        allow_high_dpi=textures,
    )
    shell.set_icon(icons.lit_house().pixels())
    shell.minimum_size = min(SMALLEST[0], size[0]), min(SMALLEST[1], size[1])
    if textures:
        paced = real_gpu and not hidden
        try:
            window = Window(_textures_in(shell, vsync=paced, readable=hidden), shell, paced=paced)
        except WindowError:
            if canvas == "gpu":
                raise
            return open_window(size, "cpu", fullscreen=fullscreen, hidden=hidden)
    else:
        governor = None if hidden else AdaptiveQuality()
        window = Window(CpuCanvas(shell.get_surface, shell.flip, governor), shell)
        window.governor = governor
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
        shell = pygame.Window(TITLE, size, hidden=True)
        return Window(_textures_in(shell, vsync=False, readable=readable), shell)
    surface = pygame.Surface(size, 0, 32)
    return Window(CpuCanvas(lambda: surface, lambda: None))


def comfortable_size(desktop: tuple[int, int]) -> tuple[int, int]:
    """The largest 16:9 window that leaves room for its title and the desktop's own bars."""
    units = int(min(desktop[0] / 16, desktop[1] / 9) * DESKTOP_SHARE) // 10 * 10
    return max(units * 16, SMALLEST[0]), max(units * 9, SMALLEST[1])


def has_real_gpu() -> bool:
    """Whether textures would be drawn by hardware. Tried in a window that never shows."""
    if sys.platform == "linux" and not any(map(os.path.exists, GPU_DEVICES)):
        return False  # and loading an imitation, only to hear its name, would take 60 MB
    probe = pygame.Window(TITLE, (16, 9), hidden=True)
    try:
        canvas = GpuCanvas(probe, accelerated=True)
    except RuntimeError:
        return False
    else:
        # A driver named in the environment is taken even when it is not accelerated.
        name = os.environ.get("SDL_RENDER_DRIVER", "").lower() + _gl_renderer()
        canvas.close()
        return not any(imitation in name for imitation in IMITATIONS)
    finally:
        probe.destroy()


def _gl_renderer() -> str:
    """What OpenGL says is drawing. Only Linux slips an imitation in unasked."""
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


def _textures_in(shell: pygame.Window, *, vsync: bool, readable: bool) -> GpuCanvas:
    try:
        return GpuCanvas(shell, vsync=vsync, readable=readable)
    except RuntimeError as error:
        shell.destroy()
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
