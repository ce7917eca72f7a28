"""A synthetic biopsy session, drawn by code."""
