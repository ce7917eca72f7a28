"""A session, for people to read."""
