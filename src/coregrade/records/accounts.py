"""The tables of users and their tokens."""

from datetime import datetime
from enum import StrEnum

from sqlalchemy import Text
from sqlalchemy.orm import Mapped, mapped_column, relationship

from coregrade.records.base import Base
from coregrade.records.tables import owner


class TokenKind(StrEnum):
    API = "api"
    LOGIN = "login"
    LINK = "link"
    """Works once, to set a password."""


class UserRow(Base):
    __tablename__ = "users"
    name: Mapped[str] = mapped_column(unique=True)
    full_name: Mapped[str]
    roles: Mapped[list[str]]
    password_hash: Mapped[str | None]
    active: Mapped[bool] = mapped_column(default=True)


class TokenRow(Base):
    __tablename__ = "tokens"
    user_id: Mapped[str] = owner("users")
    kind: Mapped[TokenKind] = mapped_column(Text)
    label: Mapped[str]
    digest: Mapped[str] = mapped_column(unique=True)
    expires_at: Mapped[datetime | None]

    user: Mapped[UserRow] = relationship(lazy="joined")


class AttemptRow(Base):
    """A login that hasn't succeeded. Its name is hashed, since people type passwords there too."""

    __tablename__ = "login_attempts"
    name_digest: Mapped[str] = mapped_column(index=True)
    address: Mapped[str] = mapped_column(index=True)
