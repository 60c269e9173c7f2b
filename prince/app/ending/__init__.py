"""The night's last scene, between the tower's top and dawn.

``valley`` says who is in it, and ``finale`` cuts together the pictures from ``view/ending/``.
"""
