"""Draws what levels and their puzzles are built of. ``table.py`` lists a function for each."""
