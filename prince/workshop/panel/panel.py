"""Draws the tuning panel (F1): every tunable in its group, beside the running game.

Gold is a value that is not its default, and a dot one that is not yet saved. Below the game is
what a change has broken, if anything.
"""

import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Final

import pygame

from prince.app.screens.play import PlayScreen
from prince.content.problems import ContentError, named, typed
from prince.render.canvas import Box
from prince.render.text import RIGHT
from prince.tuning import Tunable, Tuning, tunables
from prince.workshop.panel.level_checks import LiveLevelChecks
from prince.workshop.panel.model import TuningModel
from prince.workshop.panel.save import SavePlace, save_tuning
from prince.workshop.panel.slider_scale import nudged, share_of, value_at, written
from prince.workshop.tool import BELOW_BOX, SIDE_BOX, Tool
from prince.workshop.unsaved import new_unsaved_file
from prince.workshop.widgets import Widgets, style
from prince.workshop.widgets.entry import COMMAND
from prince.workshop.widgets.focus import HitArea

MARGIN_PX: Final = 16
LEFT_X: Final = SIDE_BOX[0] + MARGIN_PX
WIDE_PX: Final = SIDE_BOX[2] - 2 * MARGIN_PX
ROW_PX: Final = 42
NAME_PX: Final = 196
LINE_PX: Final = 34
LIST_BOX: Final[Box] = (LEFT_X, 122, WIDE_PX, 18 * ROW_PX)
FOOT_Y: Final = 890
SHORT_UNITS: Final = {"degrees": "deg", "degrees/s": "deg/s"}
KEYS: Final = (
    "Ctrl+F search  ·  Tab, arrows move and adjust  ·  Esc leaves a field  ·  "
    "Ctrl+Z undo  ·  Ctrl+S save  ·  F1 close"
)

log = logging.getLogger(__name__)


class TuningPanel(Tool):
    """``filed`` gives the tuning as the files now have it."""

    scancode = pygame.KSCAN_F1
    makes_room = True

    def __init__(self, filed: Callable[[], Tuning], place: SavePlace) -> None:
        self.model = TuningModel(filed(), place)
        self.checks = LiveLevelChecks()
        self._filed = filed
        self._groups: dict[str, list[Tunable]] = {}
        for tunable in tunables():
            self._groups.setdefault(tunable.key.partition(".")[0], []).append(tunable)
        self._unfolded: set[str] = set()
        self._search, self._only_changed = "", False
        self._listed: set[str] = set()
        self._about: Tunable | None = None
        self._widgets: Widgets | None = None

    def closed(self, play: PlayScreen) -> None:
        self.model.sync(play, self._filed())

    def game_ended(self) -> None:
        if not (self.model.touched and (unsaved := self.model.unsaved)):
            return
        way = " ".join(f"--set {key}={written(value)}" for key, value in unsaved.items())
        with suppress(ContentError):  # the flags alone must do
            path = new_unsaved_file("tuning", ".toml")  # whole, to stand in for any --tuning file
            save_tuning(path, {key: self.model.values[key] for key in self.model.changed} | unsaved)
            way += f"\nIt is also kept in a file: --tuning {typed(str(path))}"
        log.warning("some tuning was not saved; to have it back, add %s", way)

    def hear(self, play: PlayScreen, event: pygame.Event) -> bool:
        if event.type != pygame.KEYDOWN or not event.mod & COMMAND or self._widgets is None:
            return False
        if event.key not in (pygame.K_f, pygame.K_s, pygame.K_z):
            return False
        focus = self._widgets.focus
        if event.key == pygame.K_f:
            focus.move_to("search")
        elif focus.entry:
            focus.move_to(None)
        if event.key == pygame.K_s:
            self.model.save()
        elif event.key == pygame.K_z:
            self.model.undo()
        return True

    def poll(self, play: PlayScreen, elapsed_s: float) -> float:
        self.model.sync(play, self._filed())
        self.checks.poll(play.driver.rules)
        return elapsed_s

    def draw(self, play: PlayScreen, widgets: Widgets) -> None:
        self._widgets = widgets
        self._draw_head(widgets)
        rows = self._rows()
        for index, box in widgets.rows("tunables", LIST_BOX, len(rows), ROW_PX):
            if isinstance(row := rows[index], str):
                self._draw_group(widgets, box, row)
            else:
                self._draw_tunable(widgets, box, row)
        if not rows:
            words = "Nothing matches." if self._search.strip() else "Nothing has been changed."
            widgets.label((*LIST_BOX[:3], ROW_PX), words, style.QUIET)
        self._draw_foot(widgets)
        self._draw_checks(widgets)

    def _rows(self) -> list[str | Tunable]:
        """A value that is dragged through its default stays listed, under the pointer."""
        words = self._search.lower().split()
        if self._only_changed:
            self._listed.update(self.model.changed)
        rows: list[str | Tunable] = []
        for group, members in self._groups.items():
            found = [
                one
                for one in members
                if all(word in f"{one.key} {one.help}".lower() for word in words)
                and (not self._only_changed or one.key in self._listed)
            ]
            if found:
                rows += [group, *(found if self._shows(group) else ())]
        return rows

    def _shows(self, group: str) -> bool:
        return self._filtered() or group in self._unfolded

    def _filtered(self) -> bool:
        return bool(self._search.strip()) or self._only_changed

    def _draw_head(self, widgets: Widgets) -> None:
        def search(text: str) -> None:
            self._search = text
            widgets.scroll_to("tunables", 0)

        def only_changed(on: bool) -> None:
            self._only_changed, self._listed = on, set()

        model = self.model
        unsaved, reset = len(model.unsaved), partial(model.set, model.defaults)
        widgets.label((LEFT_X, 14, 150, 42), "Tuning", style.BRIGHT, style.TITLE)
        box = LEFT_X, 68, 390, 42
        widgets.field("search", box, self._search, edit=search, hint="Search names and help")
        if self._search:
            widgets.button((LEFT_X + 394, 68, 42, 42), "×", partial(search, ""), key="clear")
        widgets.toggle((LEFT_X + 456, 68, 150, 42), "Changed", self._only_changed, only_changed)
        widgets.button((LEFT_X + 222, 14, 100, 42), "Undo", model.undo if model.can_undo else None)
        widgets.button((LEFT_X + 330, 14, 130, 42), "Reset all", reset if model.changed else None)
        words, save = (f"Save {unsaved}", model.save) if unsaved else ("Save", None)
        widgets.button((LEFT_X + 468, 14, 140, 42), words, save, lit=True, key="Save")

    def _draw_group(self, widgets: Widgets, box: Box, group: str) -> None:
        def fold() -> None:
            self._unfolded ^= {group}

        x, y, width, height = box = box[0], box[1] + 2, box[2], box[3] - 4
        lit = widgets.focus.is_over(box) or widgets.focus.is_on(group)
        widgets.fill(box, style.HOVER if lit else style.RAISED)
        middle = y + height / 2
        down = [(x + 10, middle - 4), (x + 24, middle - 4), (x + 17, middle + 6)]
        across = [(x + 13, middle - 7), (x + 23, middle), (x + 13, middle + 7)]
        widgets.canvas.polygon(down if self._shows(group) else across, style.WORDS)
        changed = any(key.startswith(f"{group}.") for key in self.model.changed)
        colour = style.CHANGED if changed else style.BRIGHT
        widgets.label((x + 34, y, 140, height), group, colour, style.STRONG)
        about = (type(getattr(Tuning(), group)).__doc__ or "").partition(". ")[0].rstrip(".")
        widgets.label((x + 176, y, width - 184, height), about, style.QUIET, style.SMALL)
        widgets.add(HitArea(group, box, click=None if self._filtered() else fold))

    def _draw_tunable(self, widgets: Widgets, box: Box, tunable: Tunable) -> None:
        x, y, _, height = box
        model, key, focus = self.model, tunable.key, widgets.focus
        value = model.values[key]
        changed = value != tunable.default
        busy = focus.held or focus.focused
        at_work = busy is not None and isinstance(busy.key, tuple) and busy.key[0] == key
        if at_work or (focus.is_over(box) and not (busy and isinstance(busy.key, tuple))):
            self._about = tunable
        if self._about is tunable:
            widgets.fill(box, style.RAISED, 0.45)
        if value != model.saved[key]:
            widgets.fill((x + 2, y + height / 2 - 3, 7, 7), style.CHANGED)
        colour = style.CHANGED if changed else style.WORDS
        name = key.partition(".")[2]
        fits = widgets.lettering.width(name, style.BODY) <= NAME_PX
        type_ = style.BODY if fits else style.SMALL
        widgets.label((x + 14, y, NAME_PX, height), name, colour, type_)
        widgets.slider(
            (key, "slider"),
            (x + 212, y, 176, height),
            share_of(tunable, value),
            lambda share: model.set({key: value_at(tunable, share)}, key),
            nudge=lambda steps: model.set({key: nudged(tunable, model.values[key], steps)}, key),
            drop=model.end_gesture,
            mark=share_of(tunable, tunable.default),
            colour=style.CHANGED if changed else style.QUIET,
        )
        widgets.field(
            (key, "value"),
            (x + 396, y + 3, 92, height - 6),
            written(value),
            commit=partial(model.type, tunable),
            colour=style.CHANGED if changed else style.BRIGHT,
        )
        unit = "restart" if tunable.on_restart else SHORT_UNITS.get(tunable.unit, tunable.unit)
        widgets.label((x + 493, y, 64, height), unit, style.QUIET, style.SMALL)
        if changed:
            reset = partial(model.set, {key: tunable.default})
            widgets.button((x + 557, y + 5, 32, height - 10), "×", reset, key=(key, "reset"))

    def _draw_foot(self, widgets: Widgets) -> None:
        model, about = self.model, self._about
        widgets.fill((LEFT_X, FOOT_Y - 4, WIDE_PX, 1.5), style.LINE)
        if about:
            low, high, default = map(written, (about.low, about.high, about.default))
            facts = f"{low} to {high} {about.unit}".strip() + f"  ·  default {default}"
            line = LEFT_X, FOOT_Y, WIDE_PX, 36
            widgets.label(line, about.key, style.BRIGHT, style.STRONG)
            widgets.label(line, facts, style.QUIET, style.SMALL, RIGHT)
            words = about.help + " Applies on restart." * about.on_restart
            widgets.paragraph((LEFT_X, FOOT_Y + 36, WIDE_PX, 64), words)
        else:
            widgets.label((LEFT_X, FOOT_Y, WIDE_PX, 36), "Point at a value to see what it does.")
        broken = self.checks.lines()
        words, colour = f"Saves to {named(model.place.path)}", style.QUIET
        if model.message:
            words, colour = model.message, style.WRONG if model.failed else style.BRIGHT
        elif broken:
            words, colour = f"Broken in {broken[0]}", style.WRONG
        widgets.paragraph((LEFT_X, FOOT_Y + 100, WIDE_PX, 84), words, colour, style.SMALL)

    def _draw_checks(self, widgets: Widgets) -> None:
        x, y, width, height = BELOW_BOX
        x, width, bottom = x + 24, width - 48, y + height - 52
        broken = self.checks.lines()
        heading, colour = "Every level keeps its guarantees", style.WORDS
        if broken:
            heading = f"{len(broken)} broken guarantee{'s' * (len(broken) > 1)}"
            colour = style.WRONG
        widgets.label((x, y + 14, width, 42), heading, colour, style.STRONG)
        lines, box = broken or self._changes(), (x, y + 60, width, bottom - y - 60)
        for index, line in widgets.rows("checks", box, len(lines), LINE_PX):
            widgets.label(line, lines[index], style.WORDS, style.SMALL if broken else style.BODY)
        widgets.label((x, bottom + 4, width, 40), KEYS, style.QUIET, style.SMALL)

    def _changes(self) -> list[str]:
        model = self.model
        return [
            f"{key} is {written(model.values[key])}, from {written(model.defaults[key])}"
            for key in model.changed
        ]
