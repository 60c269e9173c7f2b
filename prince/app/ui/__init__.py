"""How the screens look: colours, type, paper and the pictures of controls."""
