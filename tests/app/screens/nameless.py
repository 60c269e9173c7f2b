"""A castle with a crowd in it, since everyone in the shipped one has a name."""

from msgspec import structs


def with_a_nameless_court(rules):
    """Those of the castle who wear a hat or a scarf become its crowd."""
    people = {
        key: person
        for key, person in rules.people.items()
        if person.level != "castle" or person.build not in ("hat", "scarf")
    }
    return structs.replace(rules, people=people)
