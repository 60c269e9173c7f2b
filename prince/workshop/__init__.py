"""Tools for those who never open the code: they change the game while it runs."""
