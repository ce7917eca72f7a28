"""Open slides, read them in physical units, and plan the blocks to read."""
