"""Slide to stored result to session. `coregrade.grade` and `coregrade.regrade` are made here."""
