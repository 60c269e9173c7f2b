"""Where the assets are: the shipped folders, and a mod's folder or zip over them."""
