"""Sprite animation: the loaded clips, their sheets, and which frame shows."""
