"""Every table together, for migrations and backups."""

from coregrade.records import accounts, audit, reviews, tables  # noqa: F401
from coregrade.records.base import Base

METADATA = Base.metadata
