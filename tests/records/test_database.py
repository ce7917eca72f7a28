import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text
from sqlalchemy.exc import DBAPIError

from coregrade.deployment import load_deployment
from coregrade.errors import InputError, ServiceError
from coregrade.records.schema import METADATA


def test_the_migrations_make_exactly_the_tables_of_the_code(any_lab):
    with any_lab.service.database.reading() as db:
        assert compare_metadata(MigrationContext.configure(db.connection()), METADATA) == []


@pytest.mark.parametrize("statement", ["UPDATE audit SET action = 'x'", "DELETE FROM audit"])
def test_the_database_refuses_to_change_the_audit_trail(any_lab, statement):
    with pytest.raises(DBAPIError, match="final"), any_lab.service.database.writing() as db:
        db.execute(text(statement))


def test_a_database_of_a_later_release_is_refused(lab):
    with lab.service.database.writing() as db:
        db.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(ServiceError, match="later coregrade"):
        lab.service.database.migrate()


@pytest.mark.parametrize(("name", "value"), [("LEASE_S", "soon"), ("WATCH_PATTERN", "(?P<case>.*)"), ("TLS_KEY", "k")])
def test_a_bad_setting_is_named(monkeypatch, name, value):
    monkeypatch.setenv(f"COREGRADE_{name}", value)
    with pytest.raises(InputError, match=f"COREGRADE_{name}"):
        load_deployment()
