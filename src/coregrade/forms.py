"""The kinds of value that users send, and the bases of what they send and are sent."""

import unicodedata
from collections.abc import Mapping
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints, ValidationError

from coregrade.errors import InputError
from coregrade.settings import COARSEST_MPP, FINEST_MPP

MAX_SESSION_SLIDES = 500
_PLACES = ("body", "query", "path")


def tidied(text: str) -> str:
    """One spelling for text that looks the same, so that names from different programs match."""
    return unicodedata.normalize("NFC", text).replace("\xa0", " ").strip()


Id = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{32}$")]
Name = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=255, pattern=r"^\P{Cc}*$"),
    AfterValidator(tidied),
]
"""One line of text."""
Prose = Annotated[str, StringConstraints(max_length=10_000, pattern=r"^[\P{Cc}\n\t]*$")]
PathText = Annotated[str, StringConstraints(min_length=1, max_length=4096, pattern=r"^\P{Cc}*$")]
Mpp = Annotated[float, Field(ge=FINEST_MPP, le=COARSEST_MPP)]
CoreCount = Annotated[int, Field(ge=1, le=100)]
SlideCount = Annotated[int, Field(ge=1, le=MAX_SESSION_SLIDES)]


class Form(BaseModel):
    """What a user sends. A misspelt field is refused, and never ignored."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, use_attribute_docstrings=True)


class View(BaseModel):
    """What a user is sent."""

    model_config = ConfigDict(
        from_attributes=True, use_attribute_docstrings=True, json_schema_serialization_defaults_required=True
    )


Kind = TypeVar("Kind", bound=Form)


def filled(form: type[Kind], **values: Any) -> Kind:
    """A form from values that didn't come through a route."""
    try:
        return form(**values)
    except ValidationError as error:
        raise InputError(in_words(error.errors()[0])) from error


def in_words(problem: Mapping[str, Any]) -> str:
    """One of pydantic's errors, without the value that caused it."""
    where = ".".join(str(part) for part in problem["loc"][problem["loc"][0] in _PLACES :]) or "The request"
    cause = "it has a character that isn't allowed" if problem["type"] == "string_pattern_mismatch" else problem["msg"]
    return f"{where[:200]} is invalid: {cause.removeprefix('Value error, ').rstrip('.')}."
