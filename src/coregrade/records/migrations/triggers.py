"""Triggers by which the database itself refuses a change."""

from alembic import op


def forbid(table: str, *changes: str) -> None:
    refusal = f"'Rows of {table} are final.'"
    if op.get_bind().dialect.name == "sqlite":
        for change in changes:
            op.execute(
                f"CREATE TRIGGER {table}_{change} BEFORE {change} ON {table} BEGIN SELECT RAISE(ABORT, {refusal}); END"
            )
        return
    op.execute(f"CREATE FUNCTION {table}_refuse() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE {refusal}; END $$")
    events = " OR ".join([*changes, "TRUNCATE"])
    op.execute(f"CREATE TRIGGER {table}_final BEFORE {events} ON {table} EXECUTE FUNCTION {table}_refuse()")
