"""A pathologist's work on a session: looking, correcting, signing and exporting."""
