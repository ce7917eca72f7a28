"""Logins, API tokens and one-time links. Only a hash of each is stored."""

import hashlib
import secrets
from datetime import datetime, timedelta

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from coregrade.errors import ForbiddenError, LoginError
from coregrade.forms import Form, Name, View
from coregrade.records.accounts import TokenKind, TokenRow, UserRow
from coregrade.records.audit import audit
from coregrade.records.base import now
from coregrade.records.database import fetch
from coregrade.service.context import Actor, Service
from coregrade.settings import Role

LIFETIMES = {TokenKind.LOGIN: timedelta(hours=12), TokenKind.LINK: timedelta(days=3)}


class TokenForm(Form):
    label: Name


class Token(View):
    id: str
    label: str
    created_at: datetime
    secret: str | None = None
    """Shown once, when the token is made."""


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()


def issue(db: Session, user_id: str, kind: TokenKind, label: str = "") -> Token:
    secret, expiry = f"cg_{secrets.token_urlsafe(32)}", now() + LIFETIMES[kind] if kind in LIFETIMES else None
    db.add(row := TokenRow(user_id=user_id, kind=kind, label=label, digest=digest(secret), expires_at=expiry))
    db.flush()
    return Token.model_validate(row).model_copy(update={"secret": secret})


def valid_token(db: Session, secret: str, *kinds: TokenKind) -> TokenRow | None:
    row = db.scalar(select(TokenRow).where(TokenRow.digest == digest(secret), TokenRow.kind.in_(kinds)))
    return row if row and row.user.active and not (row.expires_at and row.expires_at < now()) else None


def actor_of(user: UserRow) -> Actor:
    return Actor(user.id, user.name, user.full_name, frozenset(map(Role, user.roles)))


def identify(service: Service, secret: str | None) -> Actor:
    with service.database.reading() as db:
        if row := secret and valid_token(db, secret, TokenKind.API, TokenKind.LOGIN):
            return actor_of(row.user)
    raise LoginError("Log in first. A login lasts 12 hours, and a token until it is revoked.")


def create_token(service: Service, actor: Actor, user_id: str, label: str) -> Token:
    with service.database.writing() as db:
        token = issue(db, user_id, TokenKind.API, label)
        audit(db, actor.id, "token.created", token.id)
    return token


def list_tokens(service: Service, actor: Actor) -> list[Token]:
    with service.database.reading() as db:
        rows = db.scalars(select(TokenRow).filter_by(user_id=actor.id, kind=TokenKind.API).order_by(TokenRow.id))
        return [Token.model_validate(row) for row in rows]


def revoke_token(service: Service, actor: Actor, token_id: str) -> None:
    with service.database.writing() as db:
        row = fetch(db, TokenRow, token_id)
        if row.user_id != actor.id and Role.ADMIN not in actor.roles:
            raise ForbiddenError("Only its owner or an admin may revoke a token.")
        db.delete(row)
        audit(db, actor.id, "token.revoked", token_id)


def revoke_all(db: Session, user_id: str, *kinds: TokenKind) -> None:
    db.execute(delete(TokenRow).where(TokenRow.user_id == user_id, TokenRow.kind.in_(kinds)))
