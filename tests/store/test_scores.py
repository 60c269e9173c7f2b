"""Bests are ranked only against their like, and the first format of the file always opens."""

import json
import shutil
from itertools import pairwise
from pathlib import Path

from msgspec import structs

from prince.store.scores import ArenaScore, Dawn, Scores, ScoresFile


def test_the_sample_opens_with_its_values(tmp_path):
    sample = Path(__file__).parent / "samples" / "scores-1.json"
    file = ScoresFile(Path(shutil.copy(sample, tmp_path)))
    scores = file.value
    assert file.notice == ""
    earlier = ("earlier rules",)
    assert (scores.best_dawn("road"), scores.best_score("arena")) == (None, 0)
    assert scores.best_dawn("road", earlier) == Dawn("road", 5, 61200, 4021, "2026-12-24", earlier)
    assert scores.best_dawn("village", earlier) is None
    assert scores.best_dawn("village", ("assisted", *earlier)).ticks == 30000
    assert scores.arena[0] == ArenaScore(9100, 11, 10, 3, "2026-12-25", (*earlier, "tuned"))
    assert scores.best_score("arena", 1, earlier) == 2450
    assert scores.texts_read == ("bakehouse/jar", "forge/ring")
    file.keep(scores.with_dawn(new := Dawn("road", 4, 9)))
    assert ScoresFile(file.path).value == structs.replace(scores, dawns=(*scores.dawns, new))


def test_a_dawn_is_ranked_by_fights_then_those_known_then_blows_then_time():
    worst_first = [(5, 30, 0, 50), (4, 10, 0, 60), (4, 20, 9, 70), (4, 20, 3, 90), (4, 20, 3, 80)]
    dawns = [Dawn("road", f, ticks, known=k, blows=b) for f, k, b, ticks in worst_first]
    for worse, better in pairwise(dawns):
        assert Scores().with_dawn(worse).with_dawn(better).with_dawn(worse).dawns == (better,)


def test_marked_scores_never_push_out_a_plain_one():
    scores = Scores().with_score(ArenaScore(10, 1))
    for score in range(100, 108):
        scores = scores.with_score(ArenaScore(score, 5, marks=("assisted",)))
    assert [go.score for go in scores.arena] == [107, 106, 105, 104, 103, 10]
    assert (scores.best_score("arena"), scores.best_score("arena", 10)) == (10, 0)


def test_two_copies_on_one_file_keep_each_others_scores_dawns_and_texts(tmp_path):
    one, other = ScoresFile(path := tmp_path / "scores.json"), ScoresFile(path)
    for file, score, level in [(other, 20, "road"), (one, 10, "village"), (other, 30, "road")]:
        scores = file.value.with_score(ArenaScore(score, 1)).with_dawn(Dawn(level, 4, score))
        file.keep(scores.with_texts([(level, str(score))]))
    kept = ScoresFile(path).value
    assert [go.score for go in kept.arena] == [30, 20, 10]
    assert set(kept.dawns) == {Dawn("road", 4, 20), Dawn("village", 4, 10)}
    assert kept.texts_read == ("road/20", "road/30", "village/10")


def test_every_released_score_is_the_yards_and_is_never_pushed_out_by_the_vigils(tmp_path):
    sample = Path(__file__).parent / "samples" / "scores-1.json"
    stored = [go["score"] for go in json.loads(sample.read_bytes())["arena"]]
    file = ScoresFile(Path(shutil.copy(sample, tmp_path)))
    for score in range(10**6, 10**6 + 6):
        go = ArenaScore(score, 1, marks=("earlier rules",), level="vigil")
        file.keep(file.value.with_score(go))
    kept = ScoresFile(file.path).value
    assert [go.score for go in kept.arena if go.level == "arena"] == stored
    assert kept.best_score("vigil", 1, ("earlier rules",)) == 10**6 + 5
