"""Connects the tools to the game loop. A function key, or Ctrl and its digit, toggles each.

With every tool closed, events, time and drawing pass straight through, and only hot reload runs.
"""

from collections.abc import Sequence

import pygame

from prince.app.input.key_layouts import as_function_key, in_latin
from prince.app.screen_stack import ScreenStack
from prince.app.screens.play import PlayScreen
from prince.app.window import Window
from prince.render.canvas import FRAME, Canvas, Point
from prince.render.text import Lettering
from prince.workshop.reload.live import Live
from prince.workshop.scaled_canvas import ScaledCanvas
from prince.workshop.tool import BELOW_BOX, GAME_BOX, GAME_SHARE, SIDE_BOX, Tool
from prince.workshop.widgets import Widgets


class Workshop:
    """Implements ``app.tool_host.ToolHost``. Later tools are drawn over earlier ones."""

    def __init__(
        self, stack: ScreenStack, window: Window, tools: Sequence[Tool], live: Live
    ) -> None:
        self.tools, self.live = tools, live
        self.widgets = Widgets(Lettering())
        self._stack, self._window = stack, window
        self._tick_before: int | None = None

    @property
    def play(self) -> PlayScreen | None:
        """The current play screen, even if a menu or a page lies over it."""
        return next((one for one in self._stack.screens if isinstance(one, PlayScreen)), None)

    @property
    def wants_pointer(self) -> bool:
        return bool(self._open())

    def hear(self, event: pygame.Event) -> bool:
        if (play := self.play) is None:
            return False
        event = as_function_key(in_latin(event))
        if event.type == pygame.KEYDOWN:
            for tool in self.tools:
                if event.scancode == tool.scancode:
                    self._toggle(tool, play)
                    return True
        tools = self._open()
        if tools and self.widgets.focus.hear(event, self._window.to_frame):
            return True
        return any(tool.hear(play, event) for tool in reversed(tools))

    def to_game(self, position: Point) -> Point:
        share = GAME_SHARE if self._makes_room() else 1.0
        return position[0] / share, position[1] / share

    def poll(self, elapsed_s: float) -> float:
        if (play := self.play) is None:
            return elapsed_s
        self.live.poll(play, elapsed_s)
        given_s = elapsed_s
        for tool in self._open():
            given_s = tool.poll(play, given_s)
        self._tick_before = play.driver.run.tick
        return given_s if self._stack.top is play else elapsed_s  # a menu is never paused

    def ticked(self) -> None:
        if play := self.play:
            tick = play.driver.run.tick
            if tick - 1 == self._tick_before:
                for tool in self.tools:
                    tool.observe(play, play.events)
            self._tick_before = tick

    def draw(self, canvas: Canvas, between: float) -> None:
        self.widgets.begin(canvas)
        if self._makes_room():
            with canvas.layer(GAME_BOX):
                self._draw_game(ScaledCanvas(canvas, GAME_SHARE), between)
            self.widgets.panel(SIDE_BOX)
            self.widgets.panel(BELOW_BOX)
        else:
            self._draw_game(canvas, between)
        if play := self.play:
            for tool in self._open():
                tool.draw(play, self.widgets)
            self.live.draw(self.widgets, GAME_BOX if self._makes_room() else FRAME)

    def close(self) -> None:
        """Tell the tools that the game has ended, and stop watching the files."""
        for tool in self.tools:
            tool.game_ended()
        self.live.reloader.close()

    def _draw_game(self, canvas: Canvas, between: float) -> None:
        self._stack.draw(canvas, between)
        if (play := self.play) and self._stack.top is play:
            for tool in self._open():
                tool.draw_over(play, canvas, between)

    def _open(self) -> list[Tool]:
        return [tool for tool in self.tools if tool.is_open] if self.play else []

    def _makes_room(self) -> bool:
        return any(tool.makes_room for tool in self._open())

    def _toggle(self, tool: Tool, play: PlayScreen) -> None:
        self.widgets.focus.let_go()
        tool.is_open = not tool.is_open
        if tool.is_open:
            tool.opened(play)
        else:
            tool.closed(play)
