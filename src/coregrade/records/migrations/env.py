"""Alembic's entry point. `Database.migrate` gives it the connection."""

from alembic import context

from coregrade.records.schema import METADATA

context.configure(connection=context.config.attributes["connection"], target_metadata=METADATA, render_as_batch=True)
context.run_migrations()
