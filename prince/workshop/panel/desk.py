"""The tuning as the panel works on it: what is in force, what is saved, and the way back."""

from collections.abc import Mapping

from msgspec import structs

from prince.app.screens.play import PlayScreen
from prince.content.problems import ContentError, named
from prince.content.table import BadValueError, as_number, as_whole
from prince.tuning import Tunable, Tuning, differences, retuned, values
from prince.workshop.panel.save import SavePlace, save_tuning


class Desk:
    """Changes wait here until ``sync``, so that however many moves a drag makes, a frame has one.

    ``message`` is the outcome of the last thing done, and ``failed`` says that it was refused.
    """

    def __init__(self, filed: Tuning, place: SavePlace) -> None:
        self.place = place
        self.defaults = values(Tuning())
        self.values = values(filed)
        self.saved = values(filed)
        self.message, self.failed = "", False
        self._filed = filed
        self._waiting: dict[str, float] = {}
        self._undo: list[dict[str, float]] = []
        self._gesture: str | None = None

    @property
    def unsaved(self) -> dict[str, float]:
        """The values that the files do not give."""
        return {key: value for key, value in self.values.items() if value != self.saved[key]}

    @property
    def changed(self) -> list[str]:
        """The keys that are not at their defaults."""
        return [key for key, value in self.values.items() if value != self.defaults[key]]

    @property
    def can_undo(self) -> bool:
        """Whether anything has been done here."""
        return bool(self._undo)

    def sync(self, play: PlayScreen, filed: Tuning) -> None:
        """Hand the waiting changes to the game, and take in those made elsewhere."""
        if self._waiting:
            rules, waiting, self._waiting = play.driver.rules, self._waiting, {}
            play.retune(structs.replace(rules, tuning=retuned(rules.tuning, waiting)))
        self.values = values(play.driver.rules.tuning)
        if filed is not self._filed:
            self.saved |= differences(self._filed, filed)
            self._filed = filed

    def set(self, changes: Mapping[str, float], gesture: str | None = None) -> None:
        """Change values. A run of changes with the same ``gesture`` is undone as one."""
        was = {key: self.values[key] for key in changes if changes[key] != self.values[key]}
        if not was:
            return
        if gesture is None or gesture != self._gesture:
            self._undo.append(was)
        self._gesture = gesture
        self._put(changes)

    def end_gesture(self) -> None:
        """The slider has been let go."""
        self._gesture = None

    def type(self, tunable: Tunable, text: str) -> None:
        """Take a typed value, on the same terms as a tuning file's."""
        read = as_whole if tunable.whole else as_number
        try:
            number = text.strip().removesuffix(tunable.unit)
            self.set({tunable.key: read(number.strip(), tunable.low, tunable.high)})
        except BadValueError as bad:
            self.message, self.failed = f"{tunable.key} {bad.args[0]}; {bad.args[1]}.", True

    def undo(self) -> None:
        """Take back the last change."""
        if self._undo:
            self._put(self._undo.pop())
            self._gesture = None

    def save(self) -> None:
        """Write every unsaved value to the tuning file."""
        if not (unsaved := self.unsaved):
            return
        try:
            save_tuning(self.place.path, unsaved)
        except ContentError as error:
            self.message, self.failed = f"Not saved. {error.problems[0].name_first}", True
        else:
            self.saved |= unsaved
            self.message = f"Saved to {named(self.place.path)}. {self.place.advice}"
            self.failed = False

    def _put(self, changes: Mapping[str, float]) -> None:
        self._waiting |= changes
        self.values |= changes
        self.message, self.failed = "", False
