"""The main loop: read events, run ticks at a fixed timestep, draw a frame.

Real time accumulates and is spent in whole ticks; the remainder tells the view how far to
interpolate. After a stall the excess time is dropped, so the game slows down
instead of jumping ahead. ``update`` is given the time, so tests run it with no clock.
"""

import time
from typing import Final

import pygame
from msgspec import structs

from prince.app.input.devices import Devices
from prince.app.input.key_layouts import by_name
from prince.app.memory import collecting_by_the_frame
from prince.app.run_config import nobody
from prince.app.screen_stack import Screen, ScreenStack, Typist
from prince.app.screens.play import PlayScreen
from prince.app.tool_host import ToolHost
from prince.app.window import Window
from prince.tuning import TICK_S

CATCH_UP_TICKS: Final = 3
PACED_FRAME_S: Final = 1 / 250  # for a display that stops waiting, as when it is minimised
ENTER_KEYS: Final = (pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER)
DIGIT_KEYS: Final = {
    getattr(pygame, f"KSCAN_{row}{digit}"): digit for row in ("", "KP_") for digit in "0123456789"
}
MOUSE_EVENTS: Final = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN)
GEOMETRY_EVENTS: Final = (
    pygame.WINDOWMOVED,
    pygame.WINDOWRESIZED,
    pygame.WINDOWSIZECHANGED,
    pygame.WINDOWMAXIMIZED,
    pygame.WINDOWRESTORED,
)
SETTLING_S: Final = 0.4  # how long a moved or resized window may report false pointer motion


class App:
    """Runs a screen stack in a window."""

    def __init__(self, window: Window) -> None:
        self.window = window
        self.devices = Devices()
        self.stack = ScreenStack(self.devices)
        self.tool_host: ToolHost | None = None
        self._pending_ticks = 0.0
        self._alt_held = False
        self._fullscreen_chosen = False
        self._settling_s = 0.0
        self._pointer_stale = False
        pygame.key.stop_text_input()  # or holding a letter offers its accents

    def run(self) -> None:
        """Play until the last screen closes, sleeping through whatever a frame does not need."""
        frame_s = PACED_FRAME_S if self.window.paced else TICK_S
        last = due = time.perf_counter()
        with collecting_by_the_frame() as collect:
            while self.stack.screens:
                now = time.perf_counter()
                self.update(now - last)
                last = now
                if self.stack.screens:
                    self.show()
                collect()
                now = time.perf_counter()
                due = max(due + frame_s, now)
                time.sleep(due - now)

    def update(self, elapsed_s: float) -> None:
        """Handle the input events, then run the ticks that are due after this much time."""
        # A resize may stall a frame, and the reports that it caused are still waiting after it.
        self._settling_s -= min(elapsed_s, CATCH_UP_TICKS * TICK_S)
        self.devices.echoes.wait(elapsed_s)
        events = pygame.event.get()
        if any(event.type in GEOMETRY_EVENTS for event in events):  # its moves may come first
            self._ignore_pointer_motion()
        for event in events:
            self._handle(event)
        self._follow_fullscreen()
        if notice := self.devices.pads.take_notice(self.devices.pad_in_use):
            self.stack.notify(notice)
        if self.tool_host:
            elapsed_s = self.tool_host.poll(elapsed_s)
        self._pending_ticks += elapsed_s * self.stack.pace / TICK_S
        due = int(self._pending_ticks + 1e-9)
        self._pending_ticks -= due
        for _ in range(min(due, CATCH_UP_TICKS)):
            self.stack.tick()
            if self.tool_host:
                self.tool_host.ticked()

    def show(self) -> None:
        """Put a frame on the screen. While the mouse aims in play, it cannot leave the window."""
        top, pointing = self.stack.top, self.devices.pointer_in_use
        tool_open = self.tool_host is not None and self.tool_host.wants_pointer
        playing = isinstance(top, PlayScreen) and top.playthrough.config.player is nobody
        pygame.mouse.set_visible(pointing or tool_open)
        self.window.hold_pointer(playing and pointing and not tool_open)
        self.window.keep_sharp(tool_open)
        self.window.show(self.draw)

    def draw(self) -> None:
        """Draw a frame, without showing it yet."""
        self.window.canvas.begin()
        (self.tool_host or self.stack).draw(self.window.canvas, max(0.0, self._pending_ticks))

    def close(self) -> None:
        """Close the gamepads, the audio device and the window."""
        self.stack.sound.close()
        self.devices.pads.close()
        self.window.close()

    def _handle(self, event: pygame.Event) -> None:
        top = self.stack.top
        if top is None or event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.stack.quit()
            return
        if event.type == pygame.RENDER_DEVICE_RESET:
            self.window.drop_textures()
        elif event.type == pygame.AUDIODEVICEREMOVED and not event.iscapture:
            self.stack.sound.reconnect()
        elif not self.devices.is_bound_key(event):
            event = by_name(event)
        if self._asks_for_fullscreen(event):
            self._toggle_fullscreen()
            chosen = structs.replace(self.stack.settings, fullscreen=self.window.fullscreen)
            self.stack.change_settings(chosen)
            return
        if self.tool_host and self.tool_host.hear(event):
            return
        key_down = event.type == pygame.KEYDOWN
        if isinstance(top, Typist) and key_down and event.scancode in DIGIT_KEYS:
            top.type_digit(DIGIT_KEYS[event.scancode])
            return
        if event.type in MOUSE_EVENTS:
            self._point(top, event)
        if actions := self.devices.handle(event):
            top.press(actions)
        elif event.type == pygame.WINDOWFOCUSLOST or self.devices.lost_pad():
            self._alt_held = False
            self.devices.release_all()
            top.interrupt()

    def _point(self, top: Screen, event: pygame.Event) -> None:
        """After the window moves or resizes, pointer motion is ignored. A click still counts."""
        at = self.window.to_frame(event.pos)
        at = self.tool_host.to_game(at) if self.tool_host else at
        clicked = event.type == pygame.MOUSEBUTTONDOWN
        stale, self._pointer_stale = self._pointer_stale or self._settling_s > 0, False
        if stale and not clicked:
            self.devices.rest_pointer(at)
        elif self.devices.point(at) or clicked:
            top.point(self.devices.pointer)

    def _ignore_pointer_motion(self) -> None:
        self._settling_s, self._pointer_stale = SETTLING_S, True

    def _toggle_fullscreen(self) -> None:
        self.window.toggle_fullscreen()
        self._ignore_pointer_motion()

    def _follow_fullscreen(self) -> None:
        """Only a change of the setting moves the window, so that ``--fullscreen`` is not undone."""
        chosen = self.stack.settings.fullscreen
        if chosen not in (self._fullscreen_chosen, self.window.fullscreen):
            self._toggle_fullscreen()
        self._fullscreen_chosen = chosen

    def _asks_for_fullscreen(self, event: pygame.Event) -> bool:
        """Alt is tracked here, since the modifier that events carry can stick after Alt+Tab."""
        if event.type not in (pygame.KEYDOWN, pygame.KEYUP):
            return False
        down = event.type == pygame.KEYDOWN
        if event.scancode in (pygame.KSCAN_LALT, pygame.KSCAN_RALT):
            self._alt_held = down
        alt_enter = self._alt_held and event.scancode in ENTER_KEYS
        return down and (event.scancode == pygame.KSCAN_F11 or alt_enter)
