"""Bests are ranked only against their like, and the first format of the file always opens."""

import shutil
from pathlib import Path

from prince.store.scores import ArenaScore, Dawn, Scores, ScoresFile


def test_the_sample_opens_with_its_values(tmp_path):
    sample = Path(__file__).parent / "samples" / "scores-1.json"
    file = ScoresFile(Path(shutil.copy(sample, tmp_path)))
    scores = file.value
    assert file.notice == ""
    assert scores.best_dawn("road") == Dawn("road", 5, 61200, 4021, "2026-12-24")
    assert scores.best_dawn("village") is None
    assert scores.best_dawn("village", ("assisted",)).ticks == 30000
    assert scores.arena[0] == ArenaScore(9100, 11, 10, 3, "2026-12-25", ("tuned",))
    assert scores.best_score() == 2450
    assert scores.texts_read == ("bakehouse/jar", "forge/ring")


def test_fewer_fights_beat_a_faster_night_and_time_settles_a_tie():
    scores = Scores()
    for fights, ticks in ((6, 100), (4, 900), (5, 50), (4, 800), (4, 850)):
        scores = scores.with_dawn(Dawn("road", fights, ticks))
    assert scores.dawns == (Dawn("road", 4, 800),)


def test_marked_scores_never_push_out_a_plain_one():
    scores = Scores().with_score(ArenaScore(10, 1))
    for score in range(100, 108):
        scores = scores.with_score(ArenaScore(score, 5, marks=("assisted",)))
    assert [go.score for go in scores.arena] == [107, 106, 105, 104, 103, 10]
    assert (scores.best_score(), scores.best_score(10)) == (10, 0)


def test_two_copies_on_one_file_keep_each_others_scores_dawns_and_texts(tmp_path):
    one, other = ScoresFile(path := tmp_path / "scores.json"), ScoresFile(path)
    for file, score, level in [(other, 20, "road"), (one, 10, "village"), (other, 30, "road")]:
        scores = file.value.with_score(ArenaScore(score, 1)).with_dawn(Dawn(level, 4, score))
        file.keep(scores.with_texts([(level, str(score))]))
    kept = ScoresFile(path).value
    assert [go.score for go in kept.arena] == [30, 20, 10]
    assert set(kept.dawns) == {Dawn("road", 4, 20), Dawn("village", 4, 10)}
    assert kept.texts_read == ("road/20", "road/30", "village/10")
