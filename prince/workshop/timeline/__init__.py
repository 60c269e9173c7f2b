"""Rewind and retune (F3): go back, change a value, and see what the same inputs would have done."""
