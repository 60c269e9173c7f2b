"""Drawing for the screens and the HUD: colours, text styles, paper and icons."""
