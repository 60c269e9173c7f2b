"""What each kind of Drained does in its ``rush`` state. figures.toml names these behaviours."""
