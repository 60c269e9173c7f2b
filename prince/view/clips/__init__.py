"""Sprite animation: the clips in force, their sheets, and which frame shows."""
