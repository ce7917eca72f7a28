"""The one reader of users' tables, and the one writer of CSV."""
