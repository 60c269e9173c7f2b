"""Every change to a stored format. This is the only code that knows an old one.

A file is read as plain data, taken through each later format's edits in turn, and only then
decoded. Saves and replays hold the same structs, so they share one history and format number.

To change a stored struct or a tunable, add a format here with an edit for each field, and run
``python -m tools.schema``. Give a new rule a tunable whose zero is the old rule, and ``Add`` the
zero: old replays then play as they did, and old saves go on under the new rule.
"""

from prince.store.edits import Add, Derive, History, Plain, Remove, Rename


def newest_format(history: History) -> int:
    """The format that this version writes."""
    return max(history, default=1)


def _deeds(account: Plain, what: str) -> int:
    return sum(deed["what"] == what for deed in account["deeds"])


def _next_level(save: Plain) -> list[str]:
    following = save["level"]["next"]
    return [following] if following and save["run"]["onward"] else []


GAME: History = {
    2: (
        Remove("world.prince.air_ticks"),
        Rename("world.marks", "checkpoints_passed"),
        Derive("run.account.blows", lambda account: _deeds(account, "felled")),  # at least
        Derive("run.account.deaths", lambda account: _deeds(account, "death")),
        Add("run.account.damage", 0.0),
        Rename("save.marks", "score_flags"),
        Derive("save.levels_ahead", _next_level),
        Add("save.setup", None),
        Add("replay.guessed", []),
    ),
}

SETTINGS: History = {}
SCORES: History = {}
DRAFTS: History = {}  # the studio's unsaved edits
