"""Compare stored results with pathologists' grades and labels."""
