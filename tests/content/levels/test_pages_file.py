from prince.content.levels.houses import House, PageText
from prince.content.levels.pages_file import read_houses
from tests.content.files import complaint, complaints, strictly, write

FORGE = '''[Forge]
title = "The forge"
description = """
    Cold iron
    lies here.

    Nobody sweeps.
"""
[[Forge.pages]]
id = "nails"
text = "I was making nails."
'''


def test_wrapped_lines_fold_and_paragraphs_stay(tmp_path):
    houses = strictly(read_houses, write(tmp_path / "pages.toml", FORGE))
    pages = (PageText("nails", "I was making nails."),)
    assert houses == {"forge": House("The forge", "Cold iron lies here.\n\nNobody sweeps.", pages)}


def test_two_pages_cannot_share_an_id(tmp_path):
    path = write(tmp_path / "pages.toml", FORGE + '[[Forge.pages]]\nid = "Nails"\ntext = "More."')
    assert "line 13, [forge]: two pages have the id" in complaint(strictly, read_houses, path)


def test_a_misspelt_key_is_both_missing_and_unknown(tmp_path):
    path = write(tmp_path / "pages.toml", FORGE.replace("text =", "txet ="))
    missing, unknown = complaints(strictly, read_houses, path)
    assert "line 9, [forge]: `text` is missing" in missing
    assert "line 11, [forge]: unknown key `txet`; did you mean `text`?" in unknown
