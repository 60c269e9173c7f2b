"""The shipped keepsakes and near misses: written for every text, fair, and always on a shelf.

A torn text has a keepsake and no near miss.
"""

import re
from collections import Counter
from itertools import product
from statistics import mean

import pytest

from prince.sim.story.deal import new_world

SORTS = ("keepsake", "near_miss")
STOP_WORDS = re.compile(
    "a|all|an|and|as|at|be|been|before|but|by|each|every|ever|for|from|had|has|have|he|her|him|"
    "i|in|is|it|its|me|never|no|nobody|not|of|off|on|one|only|out|over|s|she|so|that|the|them|"
    "there|they|this|to|until|up|was|what|when|where|who|with"
)


def content_words(text):
    words = re.findall("[a-z]+", text.lower())
    return {re.sub("(ing|ed|s)$", "", word) for word in words if not STOP_WORDS.fullmatch(word)}


@pytest.fixture(scope="module")
def village(content):
    return content.levels["village"]


@pytest.fixture(scope="module")
def writers(content, village):
    return {door.house: content.houses[door.house] for door in village.doors if door.has_writer}


@pytest.fixture(scope="module")
def texts(writers):
    return [(name, page) for name, house in writers.items() for page in house.pages]


def sorts_of(page):
    return ("keepsake",) if page.torn else SORTS


def having(sort, texts):
    return [(house, page) for house, page in texts if sort in sorts_of(page)]


def nights(writers):
    """For every way to pick a text for each house, how many near misses each house receives."""
    deals = product(*(house.pages for house in writers.values()))
    return [Counter(page.near_miss_in for page in deal if not page.torn) for deal in deals]


@pytest.mark.parametrize("sort", SORTS)
def test_every_text_has_one_to_three_sentences(texts, sort):
    assert len(having(sort, texts)) >= 20
    for _, page in having(sort, texts):
        assert 1 <= len(re.findall(r"[.?!](?: |$)", getattr(page, sort))) <= 3, page.id


def test_a_near_miss_lies_in_another_house(content, texts):
    for house, page in having("near_miss", texts):
        assert page.near_miss_in in content.houses.keys() - {house}, page.id


def test_a_torn_text_has_no_near_miss(texts):
    assert {(page.near_miss, page.near_miss_in) for _, page in texts if page.torn} == {("", "")}


@pytest.mark.parametrize("sort", SORTS)
def test_matching_words_with_the_page_tells_nothing(texts, sort):
    shared = {p.id: content_words(p.text) & content_words(getattr(p, sort)) for _, p in texts}
    assert {text_id: words for text_id, words in shared.items() if words} == {}


def test_length_tells_nothing(texts):
    longer = mean(len(p.keepsake) > len(p.near_miss) for _, p in having("near_miss", texts))
    assert 0.3 <= longer <= 0.7


def test_no_possible_deal_wants_more_shelves_than_a_house_has(village, writers):
    shelves = Counter(shelf.house for shelf in village.shelves if not shelf.loom)
    for near_misses in nights(writers):
        assert near_misses + Counter(list(writers)) <= shelves


def test_the_deal_shelves_the_things_of_every_text_and_no_others(rules, village, writers):
    for seed in range(50):
        world = new_world(rules, "village", seed)
        found_in = {(k.house, k.sort): village.shelves[k.shelf].house for k in world.keepsakes}
        for name, house in writers.items():
            page = house.page(world.texts[name])
            assert found_in[name, "keepsake"] == name
            assert found_in.get((name, "near_miss")) == (None if page.torn else page.near_miss_in)


def test_most_nights_with_no_torn_page_leave_something_in_the_cottage(writers):
    whole = ([page for page in house.pages if not page.torn] for house in writers.values())
    assert mean(any(p.near_miss_in == "home" for p in deal) for deal in product(*whole)) > 0.7


def test_each_thing_has_a_clip_and_no_clip_is_left_over(content, texts):
    wanted = {f"{sort}_{house}_{page.id}" for house, page in texts for sort in sorts_of(page)}
    assert {name for name in content.clips if name.startswith(SORTS)} == wanted
