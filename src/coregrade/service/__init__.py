"""What the service does for its users: intake, access, review and upkeep. `api` and `cli` call this."""
