"""Setting words."""

import pygame
import pytest

from prince.render.text import IN_EVERY_FACE, Face, Lettering, Style, lacking
from tests.render.drawings import AWKWARD, KINDS, drawn


def test_wrapping_keeps_every_word_and_stays_in_its_column():
    lettering, style = Lettering(), Style(40, Face.ITALIC)
    text = "Forty turns down, forty-one up. I never found where the extra one came from."
    lines = lettering.wrap(text, style, 400)
    assert " ".join(lines) == text
    assert 300 < max(lettering.width(line, style) for line in lines) <= 400


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("text", AWKWARD, ids=lambda text: ascii(text[:6]))
def test_any_text_is_drawn_with_the_words_around_it(kind, text):
    def draw(canvas):
        lettering = Lettering()
        for style in (Style(21), Style(130, tracking=0.2)):
            lettering.write(canvas, text, 0, 300, style)
            lettering.paragraph(canvas, text, 0, 300, 900, style)
        lettering.write(canvas, f"W {text}", 0, 100, Style(100))

    assert drawn(kind, draw)[:45, :55].max() == 255


def test_a_character_that_cannot_be_printed_shows_as_a_box():
    def pixels(text):
        return pygame.image.tobytes(Lettering().picture(text, Style(40)).pixels(), "RGBA")

    assert pixels("a\0b") == pixels("a\udcffb") == pixels("a\ufffdb") != pixels("ab")
    assert pixels("a\nb") == pixels("a\tb") == pixels("a b")


def test_a_word_wider_than_its_column_is_broken():
    lettering, style, word = Lettering(), Style(40), "/a/very/long/path" * 9
    lines = lettering.wrap(word, style, 400)
    assert "".join(lines) == word
    assert all(360 < lettering.width(line, style) <= 400 for line in lines[:-1])


def test_no_line_is_wider_than_a_texture_may_be():
    assert 7000 < Lettering().picture("W" * 10**6, Style(130, tracking=0.2), 4).size[0] <= 8192


def test_greek_and_cyrillic_have_letters_of_their_own_in_every_face():
    lettering = Lettering()
    for face in Face:
        pictures = (lettering.picture(letter, Style(40, face)).pixels() for letter in "ЖяΩλ村")
        assert len({pygame.image.tobytes(picture, "RGBA") for picture in pictures}) == 5


@pytest.mark.parametrize("face", list(Face))
def test_the_letters_that_are_never_looked_up_are_in_every_face(face, monkeypatch):
    monkeypatch.setattr("prince.render.text.IN_EVERY_FACE", "")
    assert lacking(IN_EVERY_FACE + "\u4e00", face) == ["\u4e00"]
