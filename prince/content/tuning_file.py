"""Changes to the tuning, from a file or from ``--set``, checked against the declarations.

A file holds overrides only. It may group them under headings, or give whole keys as the flat JSON
of ``prince tuning --json`` does.
"""

from collections.abc import Sequence
from pathlib import Path

from prince.content.decode import read_json
from prince.content.problems import Problem, Report, quoted, shown, suggestion
from prince.content.table import SourceFile, Table, toml_table
from prince.tuning import tunables

SET_FLAG = "--set"


def read_tuning(path: Path, report: Report) -> dict[str, float]:
    """The values that a file changes, by key."""
    if path.suffix.lower() == ".json":
        top = Table(read_json(path), SourceFile(shown(path), report))
    else:
        top = toml_table(path, report)
    return tuning_changes(flattened(top))


def flattened(top: Table) -> Table:
    """A table of tunables by their whole keys, however they were grouped."""
    flat = top.emptied()
    for name in top.names():
        if isinstance(top.raw(name), dict):
            group = top.table(name)
            for key in group.names():
                flat.add(f"{name}.{key}", group.raw(key))
        else:
            flat.add(name, top.raw(name))
    return flat


def read_settings(settings: Sequence[str], report: Report) -> dict[str, float]:
    """The values that ``KEY=VALUE`` settings change. The last one for a key wins."""
    changes: dict[str, float] = {}
    for setting in settings:
        key, equals, value = setting.partition("=")
        if equals:
            changes |= tuning_changes(Table({key: value}, SourceFile(SET_FLAG, report)))
        else:
            fix = "write KEY=VALUE, as in drained.reveal_s=0.9"
            report.errors.append(Problem(SET_FLAG, "", f"{quoted(setting)} has no value", fix))
    return changes


def tuning_changes(table: Table) -> dict[str, float]:
    """The checked values of a table of whole keys."""
    declared = {tunable.key: tunable for tunable in tunables()}
    changes: dict[str, float] = {}
    for key in table.names():
        if table.source.report.full:
            break
        tunable = declared.get(key)
        if tunable is None:
            table.refuse(
                key, f"unknown tunable {quoted(key)}", nearest_tunable(key, list(declared))
            )
        elif table.require(key):
            read = table.whole if tunable.whole else table.number
            changes[key] = read(key, tunable.default, tunable.low, tunable.high)
    return changes


def nearest_tunable(key: str, known: list[str]) -> str:
    """The right name under the wrong heading is a likelier slip than a misspelling."""
    name = key.rpartition(".")[2]
    if elsewhere := [f"`{other}`" for other in known if other.endswith(f".{name}")]:
        return f"did you mean {' or '.join(elsewhere)}?"
    fix = suggestion(key, known)
    return fix if fix.endswith("?") else "`prince tuning` lists them all"
