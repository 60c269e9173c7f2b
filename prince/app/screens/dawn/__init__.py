"""The ending screen, and its summary of the night."""
