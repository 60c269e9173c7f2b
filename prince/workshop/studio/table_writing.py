"""Sets one edited value in a clip's TOML table, and keeps the rest as it is written."""

from collections.abc import MutableMapping
from typing import Any, Final, cast

import tomlkit

from prince.content.table import as_text, as_whole, normalized
from prince.content.toml_editing import array, inline_table, put, spelling
from prince.workshop.studio.values import Key, Places, Value, with_cue

PLACES_ON_A_LINE: Final = 5

Keys = MutableMapping[str, Any]


def set_value(table: Keys, key: Key, value: Value) -> None:
    """Make the table say this of a key."""
    field = spelling(table, key.field)
    if key.field == "frame_ms":
        _set_frame_ms(table, field, cast(tuple[float | None, ...], value))
    elif key.field == "cues":
        _set_cue(table, field, key.name, cast(tuple[bool, ...], value))
    elif value is None and key.name:
        points = table.get(field, {})
        points.pop(spelling(points, key.name), None)
    elif value is None:
        _remove(table, field)
    elif not isinstance(value, tuple):
        put(table, field, f"{value:.12g}" if key.field != "ground_speed_mps" else repr(value))
    else:
        _set_places(table, field, key, cast(Places, value))


def _set_places(table: Keys, field: str, key: Key, places: Places) -> None:
    if key.field == "pivot":
        if not _amend(table.get(field), places):
            put(table, field, _places(places[:1] if len(set(places)) == 1 else places))
    elif not _amend((points := table.get(field, {})).get(spelling(points, key.name)), places):
        text = _places(places, listed=key.field == "frame_points")
        if field in table:
            put(table[field], spelling(table[field], key.name), text)
        else:
            put(table, field, inline_table({key.name: text}))


def _set_frame_ms(table: Keys, field: str, durations_ms: tuple[float | None, ...]) -> None:
    written = table.get(field, {})
    keys = {as_whole(key): key for key in written}
    changes = {
        keys.get(step, str(step)): None if ms is None else f"{ms:.12g}"
        for step, ms in enumerate(durations_ms)
        if ms != (float(written[keys[step]]) if step in keys else None)
    }
    _set_by_frame(table, field, changes)


def _set_cue(table: Keys, field: str, name: str, on_frames: tuple[bool, ...]) -> None:
    """The other cues of a frame stay as they are written."""
    written, changes = table.get(field, {}), dict[str, str | None]()
    for step, on in enumerate(on_frames):
        for key in [key for key in written if as_whole(key) == step] or [str(step)]:
            said = written.get(key, [])
            cues = {normalized(as_text(c)): c for c in (said if isinstance(said, list) else [said])}
            if (name in cues) != on:
                names = [cues.get(cue, cue) for cue in with_cue(tuple(cues), name, on=on)]
                text = tomlkit.item(names[0] if len(names) == 1 else names).as_string()
                changes[key] = text if names else None
    _set_by_frame(table, field, changes)


def _set_by_frame(table: Keys, field: str, changes: dict[str, str | None]) -> None:
    """Change a table whose keys are frames. One on a single line is written again, in order."""
    written = table.get(field)
    if written is None or isinstance(written, tomlkit.items.InlineTable):
        texts = {key: item.as_string().strip() for key, item in (written or {}).items()} | changes
        kept = {key: text for key in sorted(texts, key=as_whole) if (text := texts[key])}
        if kept:
            put(table, field, inline_table(kept))
        else:
            _remove(table, field)
        return
    for key, text in sorted(changes.items(), key=lambda change: change[1] is None):
        if text:
            put(table[field], key, text)
        else:
            _remove(table[field], key)


def _remove(table: Keys, key: str) -> None:
    """Take a key out. A comment on its line stays, on a line of its own."""
    if key not in table:
        return
    item = table[key]
    comment = item.trivia.comment if isinstance(item, tomlkit.items.Item) else ""
    body = table.value.body if isinstance(table, tomlkit.items.Table) else []
    at = next((at for at, (_, one) in enumerate(body) if one is item), None)
    del table[key]
    if comment and at is not None:
        body[at] = None, tomlkit.comment(comment.removeprefix("#").strip())


def _amend(written: object, places: Places) -> bool:
    """Change only what differs in a list of as many places, which keeps its lines and comments."""
    if not (isinstance(written, list) and len(written) == len(places)):
        return False
    if not all(isinstance(pair, list) and len(pair) == 2 for pair in written):
        return False
    for pair, place in zip(written, places, strict=True):
        for axis, number in enumerate(place):
            if pair[axis] != number:
                pair[axis] = tomlkit.value(_number(number))
    return True


def _number(pixel: float) -> str:
    return f"{round(pixel, 3):.10g}"


def _places(places: Places, *, listed: bool = False) -> str:
    pairs = [f"[{_number(x)}, {_number(y)}]" for x, y in places]
    return pairs[0] if len(pairs) == 1 and not listed else array(pairs, PLACES_ON_A_LINE)
