"""Results on disk, and their format."""
