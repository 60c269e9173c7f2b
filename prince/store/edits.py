"""The edits that a migration is made of, and where in each kind of file they apply.

An edit's path starts at a root, such as ``world`` or ``tuning``. A kind of file lists every place
where it holds each root, so one edit reaches a save, a replay's snapshots and its live changes.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import deepcopy
from typing import Any, NamedTuple

from prince.sim.paths import find, owners

Plain = dict[str, Any]


class Add(NamedTuple):
    """A new field, and its value in old files."""

    path: str
    value: object

    def apply(self, table: Plain, key: str) -> None:
        table.setdefault(key, deepcopy(self.value))


class Derive(NamedTuple):
    """A new or changed field, worked out from the table that holds it."""

    path: str
    value_of: Callable[[Plain], object]

    def apply(self, table: Plain, key: str) -> None:
        table[key] = self.value_of(table)


class Remove(NamedTuple):
    """A field that is gone."""

    path: str

    def apply(self, table: Plain, key: str) -> None:
        table.pop(key, None)


class Rename(NamedTuple):
    """A field with another name in the same table."""

    path: str
    name: str

    def apply(self, table: Plain, key: str) -> None:
        if key in table:
            table[self.name] = table.pop(key)


Edit = Add | Derive | Remove | Rename
History = Mapping[int, Sequence[Edit]]
"""For each format after the first, the edits that lead to it from the one before."""

Places = Mapping[str, Sequence[str]]
"""For each root, the paths at which a kind of file holds it."""

TUNING_CHANGES = "tuning changes"
"""The places that hold some tunables by their whole keys, and not all of them in groups."""


def edits_since(history: History, version: int) -> list[Edit]:
    """What a file of this format needs, in order."""
    return [edit for later in sorted(history) if later > version for edit in history[later]]


def migrate(data: Plain, edits: Sequence[Edit], places: Places) -> None:
    """Bring a file's plain data up to date, in place."""
    for edit in edits:
        for path in _paths(edit, places):
            for table, key in owners(data, path):
                edit.apply(table, key)
        root, _, key = edit.path.partition(".")
        if root == "tuning" and isinstance(edit, Remove | Rename):
            if isinstance(edit, Rename):
                edit = edit._replace(name=f"{key.partition('.')[0]}.{edit.name}")
            for place in places.get(TUNING_CHANGES, ()):
                for changes in find(data, place):
                    edit.apply(changes, key)


def guessed(edits: Sequence[Edit], places: Places) -> list[str]:
    """The current paths of the values that the edits supply and the file never held."""
    paths: list[str] = []
    for edit in edits:
        for path in _paths(edit, places):
            if isinstance(edit, Add | Derive):
                paths.append(path)
            elif isinstance(edit, Rename):
                renamed = f"{path.rpartition('.')[0]}.{edit.name}".lstrip(".")
                paths = [
                    renamed + old.removeprefix(path) if f"{old}.".startswith(f"{path}.") else old
                    for old in paths
                ]
    return paths


def _paths(edit: Edit, places: Places) -> Iterator[str]:
    root, _, rest = edit.path.partition(".")
    return (f"{place}.{rest}".lstrip(".") for place in places.get(root, ()))
