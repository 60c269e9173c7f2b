"""No stored field or tunable changes without a migration, and migrations reach every place."""

import json
from itertools import pairwise
from math import inf

import pytest
from msgspec import Struct

from prince.sim.replay.playback import Playback
from prince.store import migrations
from prince.store.edits import Add, Derive, Remove, Rename, guessed, migrate
from prince.store.json_file import JsonFile
from prince.store.replays import PLACES, SNAPSHOT_PLACES, read_replay, write_replay
from prince.store.saves import read_save
from prince.store.scores import ScoresFile
from prince.store.settings import SettingsFile
from tests.cli.command import prince
from tests.stored import RELEASED, SAMPLES, altered, verifies
from tools.schema import FOLDER, HISTORIES, schema_of

ADVICE = """Files that people hold do not have today's {name} fields:
    {paths}
In prince/store/migrations.py, add format {next} to {history}, with an Add, Derive, Drop or Rename
for each. Give a new tunable the value that keeps the old rule. A field that only takes more values
than before needs no edit. Then run `python -m tools.schema`, and commit what it writes."""


def described(name, version):
    path = FOLDER / f"{name}-{version}.json"
    assert path.exists(), f"format {version} has no description; run `python -m tools.schema`"
    return json.loads(path.read_text())


def check_described(name, today):
    version = migrations.newest_format(HISTORIES[name])
    stored = described(name, version)
    if changed := sorted(key for key in stored | today if stored.get(key) != today.get(key)):
        paths, history = "\n    ".join(changed), name.upper()
        pytest.fail(ADVICE.format(name=name, paths=paths, next=version + 1, history=history), False)


def is_under(path, top):
    return f"{path}.".startswith(f"{top}.")


def takes_all_of(new, old):
    (low, high), (old_low, old_high) = (
        (-inf if low is None else low, inf if high is None else high)
        for low, high in (field.get("range", (None, None)) for field in (new, old))
    )
    packing, was = new.get("packing", ""), old.get("packing", "")
    packed_alike = packing.startswith((was, was.removesuffix("}") + ","))  # or with more buttons
    lost = set(old["is"]) - set(new["is"])
    if "str" in new["is"]:
        lost = {one for one in lost if not one.startswith("=")}  # any text takes a fixed word
    return not lost and low <= old_low <= old_high <= high and packed_alike


def uncovered(old, new, edits):
    """The paths at which a file of the old format, once edited, would not fit the new one."""
    supplied = []
    for edit in edits:
        moved = {path: field for path, field in old.items() if is_under(path, edit.path)}
        if not isinstance(edit, Add):
            old = {path: field for path, field in old.items() if path not in moved}
        if isinstance(edit, Rename):
            top = f"{edit.path.rpartition('.')[0]}.{edit.name}"
            old |= {top + path.removeprefix(edit.path): field for path, field in moved.items()}
        elif isinstance(edit, Derive) or (isinstance(edit, Add) and not moved):
            supplied.append(edit.path)
    return sorted(
        path
        for path in old | new
        if not any(is_under(path, top) for top in supplied)
        and not (path.startswith("change.") and ".".join(path.split(".")[:2]) not in old)
        and not (path in old and path in new and takes_all_of(new[path], old[path]))
    )


@pytest.mark.parametrize("name", HISTORIES)
def test_todays_fields_are_those_of_the_newest_format(name):
    check_described(name, json.loads(json.dumps(schema_of(name))))


@pytest.mark.parametrize("name", HISTORIES)
def test_each_format_has_an_edit_for_all_that_it_changed(name):
    history = HISTORIES[name]
    assert list(history) == list(range(2, len(history) + 2))
    for old, new in pairwise([1, *history]):
        paths = uncovered(described(name, old), described(name, new), history[new])
        assert not paths, f"format {new} of {name.upper()} needs an edit for each of {paths}"


@pytest.mark.parametrize(
    ("path", "change"),
    [
        ("world.fog", lambda _: {"is": ["bool"]}),
        ("tuning.torch.fog_m", lambda _: {"is": ["float"], "range": [0, 1]}),
        ("tuning.torch.reach_m", lambda was: was | {"range": [2, 12]}),
        ("world.keepsakes.*.seen", lambda _: None),
        ("world.figures.*.state", lambda was: {"is": was["is"][1:]}),
        ("replay.intents", lambda was: was | {"packing": was["packing"].replace(": 4,", ": 5,")}),
        ("world.figures.*.loop", lambda _: {"is": ["=haul", "none"]}),
        ("world.corpses", lambda was: was | {"packing": was["packing"].replace("frail", "new")}),
    ],
)
def test_a_change_with_no_edit_is_named_with_advice(path, change):
    old = described("game", migrations.newest_format(migrations.GAME))
    new = {key: field for key, field in (old | {path: change(old.get(path))}).items() if field}
    with pytest.raises(pytest.fail.Exception, match="migrations") as failure:
        check_described("game", new)
    assert path in str(failure.value)
    assert uncovered(old, new, []) == [path]
    assert uncovered(old, new, [Derive(path, len) if path in new else Remove(path)]) == []


def test_every_stored_number_has_a_range_and_so_is_finite():
    ranges = {path: field["range"] for path, field in schema_of("game").items() if "range" in field}
    open_ended = {path.rpartition(".")[2] for path, ends in ranges.items() if None in ends}
    assert open_ended == {"seed", "state"}  # whole numbers of 64 bits


def test_one_edit_reaches_the_rules_and_every_live_change():
    def level():
        return {"dark": True}

    replay = {
        "rules": {"tuning": {"torch": {"reach_m": 4, "old_m": 1}}, "levels": {"a": level()}},
        "changes": [{"tuning": {"torch.reach_m": 5, "torch.old_m": 2}}, {"levels": {"a": level()}}],
    }
    edits = [
        Rename("tuning.torch.reach_m", "length_m"),
        Remove("tuning.torch.old_m"),
        Add("tuning.torch.new_s", 0),
        Rename("level.dark", "black"),
    ]
    migrate(replay, edits, PLACES)
    levels = {"a": {"black": True}}
    assert replay == {
        "rules": {"tuning": {"torch": {"length_m": 4, "new_s": 0}}, "levels": levels},
        "changes": [{"tuning": {"torch.length_m": 5}}, {"levels": levels}],
    }


def test_a_guess_is_followed_through_a_later_rename():
    edits = [Add("world.prince.mood", 0), Rename("world.prince", "hero")]
    assert guessed(edits, SNAPSHOT_PLACES) == ["world.hero.mood", "checkpoint.hero.mood"]


def test_an_old_replay_is_held_to_its_snapshots(tmp_path):
    def move_a_figure(data):
        data["snapshots"][3600]["world"]["figures"][0]["x"] += 0.01

    path = altered(RELEASED / "gatekeeper.replay", tmp_path / "a.replay", move_a_figure)
    ran = prince("replay", path, "--verify")
    assert (ran.status, "at tick 3600 " in ran.err) == (1, True)


def test_an_old_replay_that_is_written_again_still_verifies(tmp_path):
    write_replay(path := tmp_path / "a.replay", read_replay(SAMPLES / "arena-1.replay"))
    assert verifies(Playback(read_replay(path)))


def test_a_renamed_field_keeps_its_value():
    assert read_save(RELEASED / "gale.save").run.world.checkpoints_passed == [0, 1, 2]


class Prefs(Struct, frozen=True):
    loudness: int = 100


def test_a_document_is_migrated_and_written_in_the_new_format(tmp_path):
    (path := tmp_path / "settings.json").write_text('{"format": 1, "volume": 40, "mine": 1}')
    document = JsonFile(path, Prefs, {2: [Rename("settings.volume", "loudness")]})
    assert document.value == Prefs(40)
    document.keep(Prefs(41))
    assert json.loads(path.read_text()) == {"format": 2, "loudness": 41, "mine": 1}


def test_the_settings_and_the_scores_follow_their_histories(tmp_path, monkeypatch):
    monkeypatch.setitem(migrations.SETTINGS, 99, [Rename("settings.loud", "volume_pct")])
    monkeypatch.setitem(migrations.SCORES, 99, [Rename("scores.seen", "texts_read")])
    (settings := tmp_path / "settings.json").write_text('{"format": 1, "loud": 40}')
    (scores := tmp_path / "scores.json").write_text('{"format": 1, "seen": ["forge/ring"]}')
    assert SettingsFile(settings).value.volume_pct == 40
    assert ScoresFile(scores).value.texts_read == ("forge/ring",)
