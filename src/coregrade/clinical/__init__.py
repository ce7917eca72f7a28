"""Gleason patterns, scores and grade groups, as pure rules."""
