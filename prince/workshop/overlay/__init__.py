"""The overlay (F2): the rules drawn over the picture, the cost of a frame, and time held still."""
