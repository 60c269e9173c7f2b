"""The screen for rebinding controls: a table in which every cell can be changed.

Choosing a cell waits for the next key or button of that cell's kind. Anything of another kind ends
the wait, and so does time, so nobody is left waiting on a device that they do not have. A control
may be given to two actions, and is then marked on both.
"""

from collections.abc import Callable
from typing import Final

from msgspec import structs
from pygame import FRect

from prince.app.input import rebinding
from prince.app.input.bindings import Action, Control
from prince.app.screen_stack import ScreenStack
from prince.app.screens.modal import SIDEWAYS, UP_AND_DOWN, Choice, ModalScreen, rows
from prince.app.ui import icons, theme
from prince.app.ui.painter import MIDDLE_X, Hint
from prince.render.canvas import Canvas, Colour, Point
from prince.render.text import RIGHT
from prince.store.settings import Remapped
from prince.tuning import TICKS_PER_S, ticks

LABELS: Final = {
    Action.LEFT: "Move left",
    Action.RIGHT: "Move right",
    Action.UP: "Aim up; climb",
    Action.DOWN: "Aim down; descend",
    Action.TORCH: "Raise the torch",
    Action.GRENADE: "Throw a fire pot",
    Action.SWORD: "Sword",
    Action.JUMP: "Jump",
    Action.ROLL: "Roll",
    Action.USE: "Use, read, light",
    Action.PAGES: "Pages and people",
    Action.RESTART: "Restart a room, if stuck",
    Action.PAUSE: "Pause",
}
MODES: Final = ("Story", "Arena")
KINDS: Final = {"key": ("KEYBOARD", 550), "mouse": ("MOUSE", 1270), "pad": ("PAD", 1470)}
COLUMNS: Final = [(kind, slot) for kind, room in rebinding.ROOM.items() for slot in range(room)]
WANTED: Final = {"key": "a key", "mouse": "a mouse button", "pad": "a pad button"}
TABS: Final = FRect(660, 36, 600, 72)
CELL_SIZE: Final = (172, 52)
TOP_Y: Final = 180
LABELS_X: Final = 530
WORDS_Y: Final = 852
BUTTONS_Y: Final = 925
WAIT_S: Final = 6.0
AIMING: Final = "The mouse and the right stick aim. F11 fills the screen."


class ControlsScreen(ModalScreen):
    """Choice 0 is the row of modes. Then come the cells, row by row, then reset and back."""

    def __init__(self, stack: ScreenStack) -> None:
        super().__init__(stack)
        self._arena = Action.GRENADE in stack.painter.legend.bindings
        self._column = 0
        self._wait_ticks = 0
        self._refusal = ""
        self._lay_out()

    def press(self, actions: frozenset[Action]) -> None:
        self._refusal = ""
        across = (Action.RIGHT in actions) - (Action.LEFT in actions)
        down = (Action.DOWN in actions) - (Action.UP in actions)
        pointer = self.stack.devices.pointer
        if across or down:
            self._move_selection(across, down)
        elif Action.CLICK in actions and TABS.collidepoint(pointer):
            if self._arena != (pointer[0] > TABS.centerx):
                super().press(actions)
        else:
            super().press(actions)

    def point(self, position: Point) -> None:
        if not self._wait_ticks:
            super().point(position)

    def interrupt(self) -> None:
        self._stop_waiting()

    def tick(self) -> None:
        super().tick()
        if self._wait_ticks == 1:
            self._stop_waiting()
        self._wait_ticks = max(0, self._wait_ticks - 1)

    def hints(self) -> list[Hint]:
        if self._wait_ticks:
            return [([Action.PAUSE], "Leave it as it is")]
        here: Hint = [Action.CONFIRM], "Change" if self._cell(self.chosen) else "Choose"
        if not self.chosen:
            here = SIDEWAYS, "Story or arena"
        return [(UP_AND_DOWN, "Move"), here, ([Action.BACK], "Back")]

    def paint(self, canvas: Canvas, alpha: float) -> None:
        painter = self.painter
        self.paint_tabs(canvas, TABS, MODES, MODES[self._arena], alpha)
        for kind, (words, left) in KINDS.items():
            at = left + rebinding.ROOM[kind] * CELL_SIZE[0] / 2, TOP_Y - 16
            painter.centred(canvas, words, at, theme.CAPITALS, theme.MIST, alpha)
        here = self._cell(self.chosen)
        for row, action in enumerate(self._actions):
            y = TOP_Y + (row + 0.5) * CELL_SIZE[1] + 10
            colour = theme.PAPER if here and here[0] is action else theme.MIST
            ink = theme.PROSE, colour
            self.paint_cells(canvas, [LABELS[action]], [(LABELS_X, RIGHT)], y, ink, alpha)
        for index in range(len(self.choices)):
            self._paint_cell(canvas, index, alpha)
        self.paint_rows(canvas, alpha, theme.PROSE)
        words, colour = self._remark()
        painter.centred(canvas, words, (MIDDLE_X, WORDS_Y), theme.ASIDE, colour, alpha)

    def _paint_cell(self, canvas: Canvas, index: int, alpha: float) -> None:
        if (cell := self._cell(index)) is None:
            return
        box, chosen = self.choices[index].box, index == self.chosen
        painter, control, (x, y) = self.painter, self._control(*cell), box.center
        clash = control and rebinding.rivals(self._table, cell[0], control)
        if chosen or clash:
            colour = theme.GOLD if chosen else theme.EMBER
            inset = box.x + 4, box.y + 2, box.w - 8, box.h - 4
            painter.panel(canvas, inset, 0.26 * alpha, colour)
        if chosen and self._wait_ticks:
            left_s = str(-(-self._wait_ticks // TICKS_PER_S))
            painter.centred(canvas, left_s, (x, y + 10), theme.LABEL, theme.GOLD, alpha)
        elif control:
            width = painter.controls_width([control])
            painter.controls(canvas, [control], x - width / 2, y, alpha, pointed=True)
            if clash:
                at = x + width / 2 + 14, y + 12
                painter.centred(canvas, "!", at, theme.POINTS, theme.EMBER, alpha)
        else:
            strength = 0.9 if chosen else 0.14
            painter.ornament(canvas, icons.diamond, (x, y), alpha * strength, theme.FOG)

    def _remark(self) -> tuple[str, Colour]:
        """The line under the table. A conflict is shown whichever cell is selected."""
        cell = self._cell(self.chosen)
        if self._refusal:
            return self._refusal, theme.EMBER
        if cell and self._wait_ticks:
            again = " The same one again removes it." if self._control(*cell) else ""
            return f"Press {WANTED[cell[1]]} for “{LABELS[cell[0]]}”.{again}", theme.PAPER
        for action in [*(cell[:1] if cell else ()), *self._actions]:
            for control in self._table[action]:
                if others := rebinding.rivals(self._table, action, control):
                    both = f"“{LABELS[action]}” and “{LABELS[others[0]]}”"
                    return f"{both} share {WANTED[rebinding.kind_of(control)]}.", theme.EMBER
        return AIMING, theme.FOG

    def _lay_out(self) -> None:
        self._table = rebinding.table_of(self.stack.settings, arena=self._arena)
        self._actions = [action for action in LABELS if action in self._table]
        self.choices = [Choice("", TABS, self._change_mode)]
        for row in range(len(self._actions)):
            for kind, slot in COLUMNS:
                at = KINDS[kind][1] + slot * CELL_SIZE[0], TOP_Y + row * CELL_SIZE[1]
                self.choices.append(Choice("", FRect(at, CELL_SIZE), self._wait))
        buttons: list[tuple[str, Callable[[], None]]] = [
            (f"Reset the {MODES[self._arena].lower()}'s controls", lambda: self._store({})),
            ("Back", self.stack.close),
        ]
        for button, x in zip(buttons, (MIDDLE_X - 280, MIDDLE_X + 300), strict=True):
            self.choices += rows((x, BUTTONS_Y), [button])

    def _cell(self, index: int) -> tuple[Action, str, int] | None:
        row, column = divmod(index - 1, len(COLUMNS))
        return (self._actions[row], *COLUMNS[column]) if 0 <= row < len(self._actions) else None

    def _control(self, action: Action, kind: str, slot: int) -> Control | None:
        alike = [control for control in self._table[action] if rebinding.kind_of(control) == kind]
        return alike[slot] if slot < len(alike) else None

    def _move_selection(self, across: int, down: int) -> None:
        """Move the selection. Rows wrap from the tabs, through the table, to the buttons."""
        width, height = len(COLUMNS), len(self._actions)
        row, column = divmod(self.chosen - 1, width)
        if across and row < 0:
            self.stack.sound.cue("page_turn")
            self._change_mode()
        elif across:
            self._move_to(1 + row * width + (column + across) % (width if row < height else 2))
        else:
            self._column = column if 0 <= row < height else self._column
            row = (row + down + 1) % (height + 2) - 1
            self._move_to(0 if row < 0 else 1 + row * width + self._column * (row < height))

    def _change_mode(self) -> None:
        self._arena = not self._arena
        self._lay_out()

    def _wait(self) -> None:
        cell = self._cell(self.chosen)
        if cell and self._control(*cell) in rebinding.ALWAYS_PAUSE:
            self._refusal = "This one always pauses. Another can go beside it."
        else:
            self._wait_ticks = ticks(WAIT_S)
            self.stack.devices.listener = self._bind

    def _stop_waiting(self) -> None:
        self._wait_ticks, self.stack.devices.listener = 0, None

    def _bind(self, control: Control) -> None:
        self._stop_waiting()
        cell = self._cell(self.chosen)
        if not cell or rebinding.kind_of(control) != cell[1] or control in rebinding.ALWAYS_PAUSE:
            self.stack.sound.cue("back")
            return
        action, old = cell[0], self._control(*cell)
        row = [control if one == old else one for one in self._table[action]] + [control]
        if control == old:
            row = [one for one in row if one != old]
        self._refusal = rebinding.objection(action, control) if row else "It needs at least one."
        self.stack.sound.cue("back" if self._refusal else "accept")
        if not self._refusal:
            stored = getattr(self.stack.settings, self._field())
            self._store(rebinding.with_row(stored, action, row))

    def _field(self) -> str:
        return "arena_controls" if self._arena else "story_controls"

    def _store(self, remapped: Remapped) -> None:
        settings = structs.replace(self.stack.settings, **{self._field(): remapped})
        self.stack.change_settings(settings)
        self._lay_out()
