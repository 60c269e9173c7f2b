"""The order of the night: each map's ``next``, with the maps that name an ``after`` put in."""

from collections.abc import Mapping

from msgspec import structs

from prince.content.levels.level import Level


def in_order(levels: Mapping[str, Level]) -> dict[str, Level]:
    """The levels, with every ``next`` as it will be played.

    Several that come after one level go in the order of their names.
    """
    linked = dict(levels)
    waiting = sorted((name for name in levels if levels[name].after in levels), reverse=True)
    while waiting:
        name = next((one for one in waiting if levels[one].after not in waiting), waiting[0])
        waiting.remove(name)
        before = linked[levels[name].after or ""]
        if before.name != name and before.next != name:
            linked[name] = structs.replace(linked[name], next=levels[name].next or before.next)
            linked[before.name] = structs.replace(before, next=name)
    return linked
