"""The stack of screens, and the few things that all of them share.

Only the top screen is ticked and gets input, which is all that pausing takes. A screen is
anything with the shape of ``Screen``, so one can be handed in from outside the app.
"""

from typing import Final, Protocol, runtime_checkable

from prince.app.hud.system_messages import SystemMessages
from prince.app.input import rebinding
from prince.app.input.bindings import Action
from prince.app.input.devices import Devices
from prince.app.ui.painter import Painter, eased
from prince.audio import Sound
from prince.content.problems import ContentError, name_first
from prince.render.canvas import Canvas, Point
from prince.store.settings import Settings, SettingsFile, passed_over
from prince.view.display_options import DisplayOptions
from prince.view.easing import approach

VEIL_S: Final = 0.2


class Screen(Protocol):
    """A full-window view: play, a menu or a reading screen."""

    @property
    def opaque(self) -> bool:
        """Whether the screen fills the frame. Others are drawn over the dimmed last opaque one."""

    def press(self, actions: frozenset[Action]) -> None:
        """Handle a control being pressed, given as the actions that it is bound to."""

    def point(self, position: Point) -> None:
        """The pointer moved, or is about to click."""

    def interrupt(self) -> None:
        """The player is no longer there: the window lost focus, or the pad was pulled out."""

    def tick(self) -> None:
        """A sixtieth of a second passed with this screen on top."""

    def draw(self, canvas: Canvas, between: float) -> None:
        """Draw the screen, interpolated ``between`` the previous tick (0) and the latest (1)."""


@runtime_checkable
class Typist(Protocol):
    """A screen that takes the number keys as digits, whatever they are bound to."""

    def type_digit(self, digit: str) -> None:
        """Handle a number key being pressed."""


class ScreenStack:
    """Screens open and close each other through this. The game ends when it is empty.

    The top screen may lower ``pace`` (the share of real time that is ticked) or ``veil_depth``.
    Both go back to 1 before each tick, so neither outlasts the screen that asked for it.
    """

    def __init__(self, devices: Devices) -> None:
        self.devices = devices
        self.painter = Painter(devices.legend)
        self.sound = Sound()  # silent, until it is replaced by one that has files
        self.screens: list[Screen] = []
        self.messages = SystemMessages()
        self.pace = self.veil_depth = 1.0
        self._veil = 0.0
        self._settings_file = SettingsFile()
        self.notify(self._settings_file.notice)
        self.notify(passed_over(self._settings_file.path, rebinding.faults(self.settings)))
        self._follow_settings()

    @property
    def settings(self) -> Settings:
        """What the player has chosen."""
        return self._settings_file.value

    @property
    def display_options(self) -> DisplayOptions:
        """The settings that a scene needs."""
        chosen = self.settings
        return DisplayOptions(
            chosen.brightness_pct / 100 - 1, chosen.flicker, chosen.shake, chosen.outlines
        )

    @property
    def veiled(self) -> float:
        """How much the world behind the top screen is dimmed, from 0 to 1."""
        return eased(self._veil)

    def change_settings(self, settings: Settings) -> None:
        """Put other settings in force, and keep them for next time if the disk allows."""
        try:
            self._settings_file.keep(settings)
        except ContentError as error:
            self.notify(f"{error}. The settings hold until you quit.")
        self._follow_settings()

    def _follow_settings(self) -> None:
        self.devices.follow(self.settings)
        self.painter.enlarge(self.settings.text_pct / 100)

    def notify(self, words: str) -> None:
        """Show a system message over whatever screen is open."""
        self.messages.post(name_first(words))

    @property
    def top(self) -> Screen | None:
        """The screen that is ticked and gets input."""
        return self.screens[-1] if self.screens else None

    def open(self, screen: Screen) -> None:
        """Put a screen over the others."""
        self.screens.append(screen)
        self.devices.drop_presses()

    def close(self) -> None:
        """Take the top screen away."""
        self.screens.pop()
        self.devices.drop_presses()

    def uncover(self, screen: Screen) -> list[Screen]:
        """Remove and return the screens above this one, and clear the dimming."""
        above = self.screens.index(screen) + 1
        taken, self.screens[above:], self._veil = self.screens[above:], [], 0.0
        return taken

    def start(self, screen: Screen) -> None:
        """Replace all the screens with one."""
        self.screens.clear()
        self.open(screen)

    def quit(self) -> None:
        """End the game."""
        self.screens.clear()

    def tick(self) -> None:
        """Tick the top screen, and fade the dimming (the veil) under it."""
        if top := self.top:
            self._veil = approach(self._veil, 0.0 if top.opaque else self.veil_depth, VEIL_S)
            self.pace = self.veil_depth = 1.0
            chosen = self.settings
            self.sound.set_volumes(
                chosen.volume_pct / 100, chosen.effects_pct / 100, chosen.music_pct / 100
            )
            self.sound.pause(not top.opaque)
            top.tick()
            self.sound.tick()
            self.messages.tick()

    def draw(self, canvas: Canvas, between: float) -> None:
        """Draw the top screen and what shows through it."""
        top = self.screens[-1]
        base = next(screen for screen in reversed(self.screens) if screen.opaque)
        base.draw(canvas, between if base is top else 1.0)
        self.painter.veil(canvas, self._veil)
        if base is not top:
            canvas.begin_ui()
            top.draw(canvas, between)
        self.messages.draw(canvas, self.painter)
