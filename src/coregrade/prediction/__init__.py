"""Risk scores, the data-quality gate, and prediction models that are fitted to a user's cohort."""
