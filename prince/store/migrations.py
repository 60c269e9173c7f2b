"""Every change to a stored format. This is the only code that knows an old one.

A file is read as plain data, taken through each later format's edits in turn, and only then
decoded. Saves and replays hold the same structs, so they share one history and format number.

To change a stored struct or a tunable, add a format here with an edit for each field, and run
``python -m tools.schema``. Give a new rule a tunable whose zero is the old rule, and ``Add`` the
zero: old replays then play as they did, and old saves go on under the new rule.
"""

from prince.store.edits import Add, Derive, History, Plain, Remove, Rename

EARLIER_RULES = "earlier rules"
"""The flag of a score won, or a night begun, before the chain, the snatch and knowing."""
SHORTER_NIGHT = "before the castle"
"""The flag of a night that ended at the undercroft."""


def newest_format(history: History) -> int:
    """The format that this version writes."""
    return max(history, default=1)


def _deeds(account: Plain, what: str) -> int:
    return sum(deed["what"] == what for deed in account["deeds"])


def _next_level(save: Plain) -> list[str]:
    following = save["level"]["next"]
    return [following] if following and save["run"]["onward"] else []


def _flagged_earlier(flags: list[str]) -> list[str]:
    return sorted([*flags, EARLIER_RULES]) if isinstance(flags, list) else flags


def _flagged_shorter(dawn: Plain) -> object:
    flags = dawn.get("marks", [])
    apart = not isinstance(flags, list) or EARLIER_RULES in flags
    return flags if apart else sorted([*flags, SHORTER_NIGHT], key=str)


def _chapters_of_old_nights(scores: Plain) -> list[str]:
    return ["road", "village", "undercroft"] if scores.get("dawns") else []


_THINGS_OF_FORMAT_4 = (
    *("braziers", "carts", "ropes", "bridges", "weights"),
    *("plates", "portcullises", "planks", "barred_doors"),
)

_VIGIL_OF_FORMAT_4 = (
    {"oil_s": 30.0, "burn_rate": 1.0, "felling_s": 4.0, "less_s": 0.11, "warden_blow_s": 1.5}
    | {"brazier_cost_s": 2.0, "brazier_s": 8.0, "most_times": 5, "hunting_m": 9.0, "group": 2}
    | {"group_every": 4, "apart_m": 0.9, "least_gap_m": 2.5, "most_gap_m": 9.0, "clear_m": 3.0}
    | {"guard_damage": 35.0, "relic_every": 2, "relic_stare_s": 1.2}
)
_RELIC_OF_FORMAT_4 = (
    {"bell_m": 0.0, "raised_rate": 0.0, "throw_s": 0.0, "felling_heal": 0.0, "heal_times": 3}
    | {"torch_burn": 0.0, "coals_burn": 0.0, "pitch_s": 0.0, "pitch_m": 1.2, "pitch_light_m": 3.0}
    | {"pitch_burn": 40.0, "pitch_own_burn": 16.0, "own_fire_share": 1.0}
)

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
    3: (
        Add("tuning.prince.sprint_mps", 0.0),
        Add("tuning.prince.sprint_after_s", 1.3),
        Add("tuning.prince.sprint_build_s", 0.9),
        Add("tuning.prince.sprint_clear_m", 6.0),
        Add("tuning.prince.snatch_m", 0.0),
        Add("tuning.sword.chain_m", 0.0),
        Add("tuning.sword.chain_stop_m", 1.3),
        Add("tuning.sword.chain_s", 1.0),
        Add("tuning.torch.rest_s", 0.0),
        Add("tuning.ledge", {"reach_m": 2.2, "ahead_m": 0.55, "catch_s": 0.12, "climb_s": 0.7}),
        Add("tuning.drained.lunge_s", 0.5),
        Add("tuning.drained.robbed_m", 8.0),
        Add("tuning.drained.torn_pages", 0),
        Add("tuning.wind.gust_mps", 24.0),
        Add("tuning.wind.gust_share", 0.0),
        Add("rules.people", {}),
        Add("level.night", [255, 255, 255]),
        Add("level.lips", []),
        Add("level.shelters", []),
        Add("level.slots.*.person", None),
        Add("house.pages.*.torn", False),
        Add("house.pages.*.witness", ""),
        Add("house.pages.*.witness_line", ""),
        Add("world.prince.torch_rest_ticks", 0),
        Add("world.prince.chain_ticks", 0),
        Add("world.prince.run_ticks", 0),
        Add("world.prince.lip", None),
        Add("world.prince.let_go", False),
        Add("world.prince.swing.link", 0),
        Add("world.prince.swing.step_m", None),
        Add("world.prince.swing.final", False),
        Add("world.figures.*.person", None),
        Add("world.figures.*.robbed", False),
        Add("run.account.deeds.*.person", None),
        Derive("save.score_flags", lambda save: _flagged_earlier(save.get("score_flags", []))),
    ),
    4: (
        Add(
            "tuning.fire",
            {"brazier_m": 3.0, "height_m": 1.0, "use_m": 0.9, "snuff_s": 1.0}
            | {"lantern_m": 2.0, "trail_m": 1.6, "offer_s": 2.0},
        ),
        Add(
            "tuning.cart",
            {"width_m": 1.4, "height_m": 1.9, "haul_mps": 1.7, "use_m": 0.8, "weight": 2},
        ),
        Add("tuning.rope", {"torch_s": 1.0, "fire_s": 3.0, "fire_m": 1.6, "bridge_s": 0.8}),
        Add(
            "tuning.plate", {"rise_s": 0.7, "fall_s": 0.3, "creak": 2, "breaks": 3, "break_s": 0.35}
        ),
        Add("tuning.castle", {"charge_m": 5.0, "muster_s": 3.0, "muster_apart_s": 0.35}),
        Add("tuning.ledge.under_m", 0.0),
        Add("tuning.gatekeeper.ready_share", 0.0),
        Add("level.crates.*.made_of", "wood"),
        Add("rules.kinds", {}),
        *(Add(f"level.{key}", None) for key in ("after", "muster", "beacon", "trough")),
        *(Add(f"level.{key}", []) for key in ("rooms", "marks", "curios", "masonry")),
        *(Add(f"{root}.{key}", []) for root in ("level", "world") for key in _THINGS_OF_FORMAT_4),
        Add("level.slots.*.name", ""),
        *(Add(f"level.{side}.*.props.*.layer_tint", None) for side in ("behind", "in_front")),
        Add("world.room", None),
        Add("world.muster_ticks", 0),
        Add("world.prince.on_cart", None),
        Rename("world.figures.*.kind", "role"),
        Add("world.figures.*.kind", ""),
        Add("world.figures.*.touched_by", []),
        Add("world.figures.*.fire", None),
        Add("world.figures.*.lantern", False),
        Add("world.figures.*.held", False),
        Add("world.figures.*.charge", 0),
        Add("world.figures.*.fall_mps", None),
        Add("world.figures.*.stays_down", False),
        Add("world.figures.*.standing", False),
        Rename("run.account.deeds.*.kind", "role"),
        Add("run.account.deeds.*.kind", ""),
        Add("run.only_room", None),
        Add("run.ending", None),
        Derive("level.waves", lambda level: "yard" if level.get("waves") else ""),
        Add("level.plinths", []),
        Add("rules.modes", {}),
        Add("rules.relics", {}),
        Add("tuning.vigil", _VIGIL_OF_FORMAT_4),
        Add("tuning.relic", _RELIC_OF_FORMAT_4),
        Add("tuning.score.guard", 200),
        Add("tuning.score.fireside", 0),
        Add("tuning.arena.hinder_m", 0.0),
        Add("world.arena.oil_s", 0.0),
        Add("world.arena.burning", False),
        Add("world.arena.multiplier", 1),
        *(Add(f"world.arena.{key}", []) for key in ("relics", "offers", "pitch")),
    ),
}

SETTINGS: History = {
    2: (Add("settings.timed_glance", False),),
    3: (Add("settings.room_nudge", False),),
}
SCORES: History = {
    2: (
        Add("scores.dawns.*.known", 0),
        Add("scores.dawns.*.blows", 0),
        Derive("scores.dawns.*.marks", lambda dawn: _flagged_earlier(dawn.get("marks", []))),
        Derive("scores.arena.*.marks", lambda run: _flagged_earlier(run.get("marks", []))),
    ),
    3: (
        Add("scores.dawns.*.ending", ""),
        Derive("scores.dawns.*.marks", _flagged_shorter),
        Add("scores.arena.*.level", "arena"),
        Derive("scores.chapters", _chapters_of_old_nights),
    ),
}
DRAFTS: History = {}  # the studio's unsaved edits
