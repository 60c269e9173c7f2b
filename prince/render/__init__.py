"""The renderer: a small canvas interface, on surfaces or textures. It knows nothing of the game."""
