"""``--room``, ``prince rooms``, and the part of ``prince check`` that plays each room's ways."""

import re

from tests.cli.command import prince
from tests.content.files import play, point, properties, tiled, write

QUICK = "light stove; go door; wait gate"
GENTLE = "push barrow slab"


def named(name, thing):
    return thing | {"name": name}


def room(name, left, right, **ways):
    box = {"x": left, "y": 600, "width": right - left, "height": 450}
    return {"type": "room", "name": name, **box, "properties": properties(**ways)}


def vault(tmp_path, quick=QUICK, gentle=GENTLE):
    """A porch, then a hall whose gate opens for a cart, or for Hob if he is drawn to the fire."""
    objects = (
        room("porch", 0, 250),
        room("hall", 250, 2000, quick=quick, gentle=gentle),
        point("checkpoint", 300),
        named("barrow", point("cart", 600)),
        named("slab", point("plate", 950, opens="gate", width_m=3)),
        named("stove", point("brazier", 1080)),
        named("hob", point("slot", 790, kind="still")),
        named("door", point("mark", 1500)),
        named("gate", point("portcullis", 1600)),
        point("exit", 1900),
    )
    return write(tmp_path / "vault.tmj", tiled(play(*objects)))


def test_rooms_lists_them_in_order_with_how_each_way_plays(tmp_path):
    porch, hall = prince("rooms", vault(tmp_path)).out.splitlines()
    assert porch.split() == ["porch", "no", "puzzle"]
    assert re.fullmatch(r"hall +quick +[\d.]+ s,  1 woken; gentle +[\d.]+ s,  0 woken", hall)
    listed = prince("rooms", vault(tmp_path), "--json").json
    assert list(listed.items()) == [("porch", {"puzzle": False}), ("hall", {"puzzle": True})]


def test_a_level_without_rooms_says_so():
    assert prince("rooms", "village").out == "village has no rooms.\n"


def test_a_sim_of_one_room_starts_at_its_entrance_and_ends_at_its_far_side(tmp_path):
    porch, hall = (
        prince("sim", vault(tmp_path), "--bot", "reader", "--room", name).json
        for name in ("porch", "hall")
    )
    assert porch["outcome"] == hall["outcome"] == "finished"
    assert porch["ticks"] < 60 < hall["ticks"]


def test_an_unknown_room_is_refused_with_the_rooms_that_there_are(tmp_path):
    ran = prince("sim", vault(tmp_path), "--room", "hal")
    assert (ran.status, "its rooms are: porch, hall" in ran.err) == (2, True)


def test_check_names_each_way_that_wakes_whom_it_should_not(tmp_path):
    ran = prince("check", vault(tmp_path, quick=GENTLE, gentle=QUICK), "--deals", 1)
    assert ran.status == 1
    assert re.search(r"quick way wakes nobody; watch it with .* --room hall --bot brute", ran.err)
    assert "its gentle way wakes 1, and should wake nobody" in ran.err


def test_check_names_the_goal_at_which_a_way_fails(tmp_path):
    level = vault(tmp_path, quick="light stove; wait 3", gentle="go door")
    ran = prince("check", level, "--deals", 1)
    assert ran.status == 1
    assert "its quick way fails at `wait 3`" in ran.err
    assert "its gentle way fails after its last goal" in ran.err
