"""Who is asking, and whether they may."""

from typing import Annotated, Any

from fastapi import Depends, Request
from fastapi.security import APIKeyCookie, HTTPAuthorizationCredentials, HTTPBearer

from coregrade.errors import ForbiddenError
from coregrade.service import tokens
from coregrade.service.context import Actor, Service
from coregrade.settings import Role

COOKIE = "coregrade_login"
PAGE_HEADER = "X-Requested-With"


async def _service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


async def _secret(
    request: Request,
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
    cookie: Annotated[str | None, Depends(APIKeyCookie(name=COOKIE, auto_error=False))],
) -> str | None:
    """A page on another port of this host gets the cookie sent too, but a browser won't let it add a header."""
    if cookie and not bearer and request.method not in {"GET", "HEAD"} and PAGE_HEADER not in request.headers:
        raise ForbiddenError(f"A change that is made with the login cookie needs the header {PAGE_HEADER}.")
    return bearer.credentials if bearer else cookie


async def _address(request: Request) -> str:
    return request.client.host if request.client else ""


TheService = Annotated[Service, Depends(_service)]
Secret = Annotated[str | None, Depends(_secret)]
Address = Annotated[str, Depends(_address)]


def _having(*roles: Role) -> Any:
    def check(service: TheService, secret: Secret) -> Actor:
        actor = tokens.identify(service, secret)
        if roles and not actor.roles.intersection(roles):
            raise ForbiddenError(f"This needs the role {' or '.join(roles)}.")
        return actor

    return Depends(check)


Anyone = Annotated[Actor, _having()]
Reader = Annotated[Actor, _having(*Role)]
Submitter = Annotated[Actor, _having(Role.SUBMITTER, Role.PATHOLOGIST, Role.ADMIN)]
Pathologist = Annotated[Actor, _having(Role.PATHOLOGIST)]
Researcher = Annotated[Actor, _having(Role.RESEARCHER, Role.ADMIN)]
Admin = Annotated[Actor, _having(Role.ADMIN)]
