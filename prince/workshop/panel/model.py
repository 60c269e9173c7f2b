"""The tuning panel's state: current values, saved values and undo history."""

from collections.abc import Collection, Mapping

from msgspec import structs

from prince.app import live_edits
from prince.app.screens.play import PlayScreen
from prince.content.problems import ContentError, named
from prince.content.table import BadValueError, as_number, as_whole
from prince.tuning import Tunable, Tuning, differences, retuned, values
from prince.workshop.panel.save import SavePlace, save_tuning, values_in


class TuningModel:
    """Changes are batched until ``sync``, so a drag retunes the game at most once a frame.

    ``message`` is the outcome of the last thing done, and ``failed`` says that it was refused.
    ``touched`` says that some value has been changed here.
    """

    def __init__(self, filed: Tuning, place: SavePlace) -> None:
        self.place = place
        self.defaults = values(Tuning())
        self.values = values(filed)
        self.saved = values(filed)
        self.message, self.failed = "", False
        self.touched = False
        self._filed = filed
        self._in_file = values_in(place.path)
        self._known = dict(self._in_file)  # what the file gave as each value was last set here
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
        """Whether there is a change to undo."""
        return bool(self._undo)

    def sync(self, play: PlayScreen, filed: Tuning) -> None:
        """Hand the waiting changes to the game, and take in those made elsewhere."""
        if self._waiting:
            rules, waiting, self._waiting = play.driver.rules, self._waiting, {}
            live_edits.retune(play, structs.replace(rules, tuning=retuned(rules.tuning, waiting)))
        self.values = values(play.driver.rules.tuning)
        if filed is not self._filed:
            self.saved |= differences(self._filed, filed)
            self._filed, self._in_file = filed, values_in(self.place.path)

    def set(self, changes: Mapping[str, float], gesture: str | None = None) -> None:
        """Change values. A run of changes with the same ``gesture`` is undone as one."""
        was = {key: self.values[key] for key in changes if changes[key] != self.values[key]}
        if not was:
            return
        if gesture is None or gesture != self._gesture:
            self._undo.append(was)
        self._gesture = gesture
        self._put({key: changes[key] for key in was})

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
        """Write every unsaved value to the tuning file, except any edited there more lately."""
        if not (unsaved := self.unsaved):
            return
        now = values_in(self.place.path)
        known = self._known
        theirs = [key for key in unsaved if now.get(key) not in (known.get(key), unsaved[key])]
        ours = {key: value for key, value in unsaved.items() if key not in theirs}
        try:
            save_tuning(self.place.path, ours)
        except ContentError as error:
            self.message, self.failed = f"Not saved. {error.problems[0].name_first}", True
            return
        self.saved |= ours
        self._in_file = now | ours
        self._note_file(unsaved)
        self.message, self.failed = f"Saved to {named(self.place.path)}. {self.place.advice}", False
        if theirs:
            cause = f"Not saved: {', '.join(theirs)}, which the file has changed meanwhile"
            self.message, self.failed = f"{cause}. Save again to replace it.", True

    def _note_file(self, keys: Collection[str]) -> None:
        self._known = {key: value for key, value in self._known.items() if key not in keys}
        self._known |= {key: value for key, value in self._in_file.items() if key in keys}

    def _put(self, changes: Mapping[str, float]) -> None:
        self.touched = True
        self._note_file(changes)
        self._waiting |= changes
        self.values |= changes
        self.message, self.failed = "", False
