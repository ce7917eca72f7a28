"""Outcome studies: a clinic's table, joined to graded sessions, and analysed for recurrence."""
