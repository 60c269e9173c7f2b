"""What a full cache forgets."""

from prince.render.cache import Cache, SharedEntry


def test_a_full_cache_forgets_what_was_used_longest_ago():
    cache = Cache(limit_bytes=100_000)
    cache.keep("sky", "sky", (100, 100))
    cache.keep("fog", "fog", (100, 100))
    cache.get("sky")
    cache.keep("moon", "moon", (100, 100))
    assert [cache.get(key) for key in ("sky", "fog", "moon")] == ["sky", None, "moon"]
    assert cache.held_bytes <= 100_000


def test_a_full_cache_keeps_what_is_in_use_though_nobody_asks_it():
    cache, road = Cache(limit_bytes=130_000), SharedEntry()
    cache.keep("road", road, (100, 100))
    for frame in range(9):
        road.used = True
        cache.keep(frame, SharedEntry(), (100, 100))
    assert "road" in cache
    for frame in range(9, 15):
        cache.keep(frame, SharedEntry(), (100, 100))
    assert "road" not in cache
