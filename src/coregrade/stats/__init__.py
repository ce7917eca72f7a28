"""Agreement, discrimination and intervals."""
