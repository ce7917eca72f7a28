"""Accounts and their roles. Nobody chooses another person's password: a one-time link sets it."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from coregrade.errors import ConflictError, NotFoundError
from coregrade.forms import Form, Name, View
from coregrade.records.accounts import TokenKind, UserRow
from coregrade.records.audit import audit
from coregrade.records.database import fetch
from coregrade.service import tokens
from coregrade.service.context import SYSTEM, Actor, Service
from coregrade.settings import Role

FIRST_ADMIN = "admin"


class UserForm(Form):
    name: Name
    """What the person logs in with. Letter case is ignored."""
    full_name: Name | None = None
    """What reports are signed with."""
    roles: list[Role] = []


class UserChange(Form):
    full_name: Name | None = None
    roles: list[Role] | None = None
    active: bool | None = None
    """Switching an account off revokes its tokens."""


class User(View):
    id: str
    name: str
    full_name: str
    roles: list[Role]
    active: bool = True


def add_user(service: Service, actor: Actor, form: UserForm) -> User:
    with service.database.writing() as db:
        if _named(db, form.name):
            raise ConflictError(f"There is already an account named {form.name}.")
        row = UserRow(name=form.name.casefold(), full_name=form.full_name or form.name, roles=sorted(set(form.roles)))
        db.add(row)
        db.flush()
        audit(db, actor.id, "user.added", row.id)
        return User.model_validate(row)


def change_user(service: Service, actor: Actor, user_id: str, change: UserChange) -> User:
    with service.database.writing() as db:
        row, had_admin = fetch(db, UserRow, user_id), bool(_admins(db))
        for name, value in change.model_dump(exclude_none=True).items():
            setattr(row, name, sorted(set(value)) if name == "roles" else value)
        if had_admin and not _admins(db):
            raise ConflictError("That would leave the service without an admin.")
        if not row.active:
            tokens.revoke_all(db, row.id, *TokenKind)
        audit(db, actor.id, "user.changed", row.id)
        return User.model_validate(row)


def list_users(service: Service) -> list[User]:
    with service.database.reading() as db:
        return [User.model_validate(row) for row in db.scalars(select(UserRow).order_by(UserRow.name))]


def find_user(service: Service, name: str) -> User:
    with service.database.reading() as db:
        if row := _named(db, name):
            return User.model_validate(row)
    raise NotFoundError(f"There is no account named {name}.")


def new_link(service: Service, actor: Actor, user_id: str) -> str:
    """The part of a one-time link after the service's address. Browsers don't send what follows a #."""
    with service.database.writing() as db:
        tokens.revoke_all(db, fetch(db, UserRow, user_id).id, TokenKind.LINK)
        audit(db, actor.id, "user.given_link", user_id)
        return f"/#/welcome/{tokens.issue(db, user_id, TokenKind.LINK).secret}"


def first_link(service: Service) -> str | None:
    """A link for the first admin, at each start until some admin has a password."""
    with service.database.reading() as db:
        admins = _admins(db)
    if any(admin.password_hash for admin in admins):
        return None
    first = admins[0] if admins else add_user(service, SYSTEM, UserForm(name=FIRST_ADMIN, roles=[Role.ADMIN]))
    return new_link(service, SYSTEM, first.id)


def _named(db: Session, name: str) -> UserRow | None:
    return db.scalar(select(UserRow).filter_by(name=name.casefold()))


def _admins(db: Session) -> list[UserRow]:
    active = db.scalars(select(UserRow).filter_by(active=True).order_by(UserRow.id))
    return [user for user in active if Role.ADMIN in user.roles]
