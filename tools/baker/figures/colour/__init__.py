"""The Drained in colour: dye maps that line up with their masks, and their lunges."""
