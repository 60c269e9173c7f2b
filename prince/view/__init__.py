"""The world and its events, turned into a picture. The view only reads."""
