"""Passwords, and the limit on guessing them."""

import threading
from datetime import timedelta
from functools import cache
from typing import Annotated

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from pydantic import Field
from sqlalchemy import delete, or_, select
from sqlalchemy.orm import Session

from coregrade.errors import LoginError, TooManyAttemptsError
from coregrade.forms import Form, Name
from coregrade.records.accounts import AttemptRow, TokenKind, TokenRow, UserRow
from coregrade.records.audit import audit
from coregrade.records.base import now
from coregrade.service import tokens
from coregrade.service.context import Actor, Service

ATTEMPT_WINDOW = timedelta(minutes=15)
MAX_ATTEMPTS = 5
"""For one name from one address. Ten times as many are allowed for either alone, so a stranger can't soon lock out."""
_HASHER = PasswordHasher()
_HASHING = threading.Semaphore(2)  # Each hash takes 64 MB.

NewPassword = Annotated[str, Field(min_length=12, max_length=256)]


class LoginForm(Form):
    name: Name
    password: Annotated[str, Field(max_length=256)]


class WelcomeForm(Form):
    link: Annotated[str, Field(max_length=100)]
    """The secret at the end of a one-time link."""
    password: NewPassword | None = None
    """Without one, the link only logs in."""


class PasswordForm(Form):
    old: Annotated[str, Field(max_length=256)]
    new: NewPassword


def log_in(service: Service, form: LoginForm, address: str) -> str:
    """The secret of a new login."""
    user_id = _verified(service, form.name, form.password, address)
    with service.database.writing() as db:
        return _new_login(db, user_id, "user.logged_in")


def log_out(service: Service, secret: str) -> None:
    with service.database.writing() as db:
        db.execute(delete(TokenRow).filter_by(digest=tokens.digest(secret), kind=TokenKind.LOGIN))


def use_link(service: Service, form: WelcomeForm) -> str:
    """Spend a one-time link, and return the secret of a new login."""
    spent = LoginError("This link has been used or has expired. Ask an admin for a new one.")
    with service.database.reading() as db:
        if not tokens.valid_token(db, form.link, TokenKind.LINK):
            raise spent
    password_hash = form.password and _hashed(form.password)
    with service.database.writing() as db:
        if not (link := tokens.valid_token(db, form.link, TokenKind.LINK)):
            raise spent
        link.user.password_hash = password_hash or link.user.password_hash
        tokens.revoke_all(db, link.user_id, TokenKind.LINK, TokenKind.LOGIN)
        return _new_login(db, link.user_id, "user.used_link")


def change_password(service: Service, actor: Actor, form: PasswordForm, address: str) -> str:
    """Ends every login of the user, and returns the secret of a new one."""
    user_id, password_hash = _verified(service, actor.name, form.old, address), _hashed(form.new)
    with service.database.writing() as db:
        db.get_one(UserRow, user_id).password_hash = password_hash
        tokens.revoke_all(db, user_id, TokenKind.LINK, TokenKind.LOGIN)
        return _new_login(db, user_id, "user.changed_password")


def _new_login(db: Session, user_id: str, action: str) -> str:
    audit(db, user_id, action, user_id)
    return tokens.issue(db, user_id, TokenKind.LOGIN).secret or ""


def _verified(service: Service, name: str, password: str, address: str) -> str:
    """The attempt is counted before it is checked, so guesses made at once are counted too."""
    name_digest = tokens.digest(name.casefold())
    with service.database.writing() as db:
        db.execute(delete(AttemptRow).where(AttemptRow.created_at < now() - ATTEMPT_WINDOW))
        same_name, same_address = AttemptRow.name_digest == name_digest, AttemptRow.address == address
        earlier = db.execute(select(same_name, same_address).where(or_(same_name, same_address))).all()
        if sum(map(all, earlier)) >= MAX_ATTEMPTS or len(earlier) >= 10 * MAX_ATTEMPTS:
            raise TooManyAttemptsError("Too many logins have failed. Try again in 15 minutes.")
        db.add(AttemptRow(name_digest=name_digest, address=address))
        user = db.scalar(select(UserRow).filter_by(name=name.casefold(), active=True))
    is_right = _matches(user.password_hash if user else None, password)
    with service.database.writing() as db:
        if user and is_right:
            db.execute(delete(AttemptRow).where(same_name, same_address))
            return user.id
        if user:
            audit(db, None, "user.failed_login", user.id)
    raise LoginError("The name or the password is wrong.")


def _hashed(password: str) -> str:
    with _HASHING:
        return _HASHER.hash(password)


def _matches(password_hash: str | None, password: str) -> bool:
    """An unknown name takes as long as a known one."""
    against = password_hash or _stand_in_hash()
    try:
        with _HASHING:
            return _HASHER.verify(against, password) and password_hash is not None
    except VerificationError:
        return False


@cache
def _stand_in_hash() -> str:
    return _hashed("")
