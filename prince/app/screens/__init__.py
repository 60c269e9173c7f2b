"""What the player can be looking at: play itself, and the screens that pause it."""
