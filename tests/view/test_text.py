"""Setting words."""

from prince.view.text import Face, Lettering, Style


def test_wrapping_keeps_every_word_and_stays_in_its_column():
    lettering, style = Lettering(), Style(40, Face.ITALIC)
    text = "Forty turns down, forty-one up. I never found where the extra one came from."
    lines = lettering.wrap(text, style, 400)
    assert " ".join(lines) == text
    assert 300 < max(lettering.width(line, style) for line in lines) <= 400
