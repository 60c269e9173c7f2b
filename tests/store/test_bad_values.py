"""A save or replay with altered values plays, or is refused by name. It is never changed."""

import random
from math import inf, nan

import pytest
from msgspec import structs

from prince.bots import BOTS
from prince.content.problems import ContentError
from prince.sim.driver import Driver
from prince.sim.replay.playback import Playback
from prince.sim.snapshot import run_hash
from prince.store import replays
from prince.store.binary_file import pack
from prince.store.replays import read_replay, write_replay
from prince.store.resume import Launch, resume, save_of
from prince.store.saves import read_save
from prince.tuning import retuned
from tests.cli.command import prince
from tests.stored import FAULTS, RELEASED, SAMPLES, altered, opened, rewrite, verifies

NUMBERS = [0, 1, -1, 2, 3, 7, 99, 10**6, 10**11, 2**63, -(2**63), 0.5, -0.5, 4999.0, 2e5, 1e300]
NUMBERS += [nan, inf, -inf]
WORDS = ["", "forge", "home", "village", "road", "nowhere", "\0", "boss", "wave", "gatekeeper"]
WORDS += ["rush", "homing", "downed", "rising", "dead", "grip", "lost", "held", "loom", "heavy"]
OTHERS = [None, True, [], {}, b"", b"\xff" * 9, "x", 1]
CASES = [
    pytest.param(range(40), id="some"),
    pytest.param(range(40, 2000), id="many", marks=pytest.mark.soak),
]


def places(data, trail=()):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield tuple(step for step in (*trail, key) if isinstance(step, str))[-2:], data, key
        if isinstance(value, dict | list):
            yield from places(value, (*trail, key))


def spoil(data, chance):
    """Every kind of field is as likely as another, however many of it there are."""
    kinds = {}
    for kind, owner, key in places(data):
        if "tuning" not in kind[:1] or chance.random() < 0.1:
            kinds.setdefault(kind, []).append((owner, key))
    owner, key = chance.choice(kinds[chance.choice(list(kinds))])
    was, roll = owner[key], chance.random()
    if roll < 0.05:
        del owner[key]
    elif roll < 0.1:
        owner[key] = chance.choice(OTHERS)
    elif isinstance(was, bool):
        owner[key] = not was
    elif isinstance(was, int | float):
        owner[key] = chance.choice(NUMBERS[:8] if roll < 0.6 else NUMBERS)
    elif isinstance(was, list) and was:
        owner[key] = chance.choice([was[1:], was[:-1], was * 2, was[::-1], []])
    elif isinstance(was, bytes) and was:
        at = chance.randrange(len(was))
        owner[key] = was[:at] + chance.randbytes(1) + was[at + 1 :]
    else:
        owner[key] = chance.choice(WORDS if isinstance(was, str) else [None, *WORDS, 0, 1, 50.0])


def spoilt_copies(source, path, seeds):
    for seed in seeds:
        print("seed", seed)
        chance, (heading, data) = random.Random(seed), opened(source)
        for _ in range(chance.choice((1, 1, 2))):
            spoil(data, chance)
        written = rewrite(path, heading, data).read_bytes()
        yield seed
        assert path.read_bytes() == written


def refused_by_name(error, path):
    return path.name in str(error) and all(problem.fix for problem in error.problems)


@pytest.fixture(scope="module")
def todays(rules, tmp_path_factory):
    """A save and a replay in today's format, with a change of every kind."""
    folder, driver = tmp_path_factory.mktemp("stored"), Driver(rules, "village", 3, onward=True)
    list(driver.play(BOTS["wrong"](3), 3000))
    (folder / "a.save").write_bytes(pack("save", save_of(driver.run, rules, Launch())))
    driver = Driver.resuming(rules, driver.run)
    list(driver.play(BOTS["wrong"](3), 3020))
    driver.rules = structs.replace(
        rules,
        tuning=retuned(rules.tuning, {"drained.hits": 2}),
        levels=rules.levels | {"village": structs.replace(rules.levels["village"], title="A")},
        houses=rules.houses | {"mill": rules.houses["forge"]},
    )
    list(driver.play(BOTS["wrong"](3), 3200))
    write_replay(folder / "a.replay", driver.sealed())
    driver = Driver(rules, "arena", 1, 5)
    list(driver.play(BOTS["fighter"](1), 1500))
    driver = Driver.resuming(rules, driver.run)
    list(driver.play(BOTS["fighter"](1), 1700))
    write_replay(folder / "arena.replay", driver.sealed())
    return folder


@pytest.mark.parametrize("seeds", CASES)
@pytest.mark.parametrize("name", ["a.save", "gale.save", "undercroft.save"])
def test_an_altered_save_plays_or_is_refused_by_name(rules, todays, tmp_path, name, seeds):
    source, path, played = todays / name, tmp_path / "mine.save", 0
    for seed in spoilt_copies(source if source.exists() else RELEASED / name, path, seeds):
        try:
            save = read_save(path)
            driver = Driver.resuming(resume(path, save, rules, Launch()).rules, save.run)
        except ContentError as error:
            assert refused_by_name(error, path)
            continue
        bot = BOTS["reader" if seed % 2 else "monkey"](seed)
        list(driver.play(bot, save.run.tick + 200))
        played += driver.run.tick > driver.recording.first_tick
    assert len(seeds) // 10 < played < len(seeds)


@pytest.mark.parametrize("seeds", CASES)
@pytest.mark.parametrize("name", ["a.replay", "arena.replay", "arena-1.replay"])
def test_an_altered_replay_plays_or_is_refused_by_name(todays, tmp_path, name, seeds):
    source, path, played = todays / name, tmp_path / "mine.replay", 0
    for _ in spoilt_copies(source if source.exists() else SAMPLES / name, path, seeds):
        try:
            playback = Playback(read_replay(path))
        except ContentError as error:
            assert refused_by_name(error, path)
            continue
        for start in playback.recording.snapshots:
            playback.seek(start)
            playback.seek(start + 200)
            assert run_hash(playback.run)
        played += 1
    assert len(seeds) // 10 < played < len(seeds)


def prince_of(data):
    return data["run"]["world"]["prince"]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda data: prince_of(data).update(x=nan), "$.run.world.prince.x"),
        (lambda data: prince_of(data).update(floor=400), "floor 400"),
        (lambda data: prince_of(data).update(mood=1), "Unknown key `mood`"),
        (lambda data: data["run"]["world"].pop("keepsakes"), "Missing key `keepsakes`"),
        (lambda data: data["level"].update(view_width_m=0.0), "view_width_m"),
        (lambda data: data["level"]["floors"][0]["xs"].reverse(), "left to right"),
        (lambda data: data["setup"]["tuning"].update({"drained.hits": 0.0}), "outside 1 to 20"),
        (lambda data: data["setup"]["tuning"].update({"drained.hits": 2.5}), "whole number"),
        (lambda data: data["setup"]["houses"].pop("forge"), "the house `forge`"),
    ],
)
def test_a_bad_value_is_named(todays, tmp_path, change, words):
    ran = prince("sim", "--save", altered(todays / "a.save", tmp_path / "mine.save", change))
    assert (ran.status, "mine.save: " in ran.err, words in ran.err) == (1, True, True)


def test_a_tunable_that_a_replay_lacks_is_an_error(todays, tmp_path):
    def lose(data):
        del data["rules"]["tuning"]["torch"]["reach_m"]

    ran = prince("info", altered(todays / "a.replay", tmp_path / "mine.replay", lose))
    assert (ran.status, "Missing key `reach_m`" in ran.err) == (1, True)


@pytest.mark.parametrize(
    ("name", "words"), [("nanx.save", "prince.x"), ("r_nanchange.replay", "changes[0].tuning")]
)
def test_a_number_that_is_not_finite_is_named(name, words):
    ran = prince("info", FAULTS / name)
    assert (ran.status, name in ran.err, words in ran.err) == (1, True, True)


@pytest.mark.parametrize(
    ("part", "value", "words"),
    [
        ("changes", lambda: [{"tick": 3001}] * 100_001, "100,000 live changes"),
        ("snapshots", lambda: dict.fromkeys(range(1501), 0), "1,500 snapshots"),
        ("snapshots", lambda: {3000: bytes(5 << 20)}, "4 MB in one snapshot"),
        ("rules", lambda: [None] * (17 << 20), "16 MB of rules"),
        ("intents", lambda: bytes(7 * (24 * 216_000 + 1)), "24 hours"),
        ("checks", lambda: bytes(129 << 20), "128 MB"),
    ],
)
def test_a_replay_past_a_limit_is_refused(todays, tmp_path, part, value, words):
    path = altered(todays / "a.replay", tmp_path / "a.replay", lambda d: d.update({part: value()}))
    with pytest.raises(ContentError, match=f"a.replay: .*limit of {words}"):
        read_replay(path)


def test_of_a_run_past_a_limit_the_end_is_kept_and_verifies(rules, tmp_path, monkeypatch):
    monkeypatch.setattr(replays, "MOST_CHANGES", 20)
    driver = Driver(rules, "stare", 0)
    for step in range(30):
        driver.rules = structs.replace(
            rules, tuning=retuned(rules.tuning, {"prince.run_mps": 1 + step / 10})
        )
        list(driver.play(BOTS["monkey"](step), driver.run.tick + 250))
    write_replay(path := tmp_path / "long.replay", driver.sealed())
    playback = Playback(read_replay(path))
    assert (playback.run.tick, verifies(playback), playback.run.tick) == (3600, True, 7500)
