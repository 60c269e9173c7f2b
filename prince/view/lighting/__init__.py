"""Draws the torch's light, the dark indoors, and shadows."""
