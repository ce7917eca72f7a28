"""Routes for logins, tokens and accounts."""

from fastapi import APIRouter, Request, Response

from coregrade.api.access import COOKIE, Address, Admin, Anyone, Secret, TheService
from coregrade.forms import Id, View
from coregrade.service import logins, tokens, users

router = APIRouter(prefix="/api", tags=["Accounts"], max_body_size=2**14)


class Link(View):
    link: str
    """Follows the service's address. It works once, within three days."""


@router.post("/login", status_code=204)
def log_in(form: logins.LoginForm, service: TheService, address: Address, request: Request, response: Response) -> None:
    """Sets a cookie that lasts 12 hours."""
    _keep(logins.log_in(service, form, address), request, response)


@router.post("/welcome", status_code=204)
def use_link(form: logins.WelcomeForm, service: TheService, request: Request, response: Response) -> None:
    """Spend a one-time link: set the password, and log in."""
    _keep(logins.use_link(service, form), request, response)


@router.post("/logout", status_code=204)
def log_out(_: Anyone, service: TheService, secret: Secret, response: Response) -> None:
    logins.log_out(service, secret or "")
    response.delete_cookie(COOKIE)


@router.get("/me")
def show_own_account(actor: Anyone) -> users.User:
    return users.User.model_validate(actor)


@router.post("/me/password", status_code=204)
def change_password(
    actor: Anyone,
    form: logins.PasswordForm,
    service: TheService,
    address: Address,
    request: Request,
    response: Response,
) -> None:
    _keep(logins.change_password(service, actor, form, address), request, response)


@router.get("/tokens")
def list_own_tokens(actor: Anyone, service: TheService) -> list[tokens.Token]:
    return tokens.list_tokens(service, actor)


@router.post("/tokens")
def create_token(actor: Anyone, form: tokens.TokenForm, service: TheService) -> tokens.Token:
    """Send its secret as `Authorization: Bearer SECRET`. It has its owner's roles."""
    return tokens.create_token(service, actor, actor.id or "", form.label)


@router.delete("/tokens/{token_id}", status_code=204)
def revoke_token(actor: Anyone, token_id: Id, service: TheService) -> None:
    tokens.revoke_token(service, actor, token_id)


@router.get("/users")
def list_users(_: Admin, service: TheService) -> list[users.User]:
    return users.list_users(service)


@router.post("/users")
def add_user(actor: Admin, form: users.UserForm, service: TheService) -> users.User:
    return users.add_user(service, actor, form)


@router.patch("/users/{user_id}")
def change_user(actor: Admin, user_id: Id, change: users.UserChange, service: TheService) -> users.User:
    return users.change_user(service, actor, user_id, change)


@router.post("/users/{user_id}/link")
def new_link(actor: Admin, user_id: Id, service: TheService) -> Link:
    """A one-time link with which the user sets a password."""
    return Link(link=users.new_link(service, actor, user_id))


def _keep(secret: str, request: Request, response: Response) -> None:
    response.set_cookie(COOKIE, secret, httponly=True, samesite="strict", secure=request.url.scheme == "https")
