"""The clip studio: watch any clip as the game draws it, and move its pivot, points and speed."""
