"""The database, which is the truth about sessions, jobs, results and accounts."""
