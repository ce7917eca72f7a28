"""Self-contained HTML pages. Every value is escaped, and a page can load nothing from outside itself."""

import base64
from functools import cache

import cv2
from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined

from coregrade.arrays import Array


def render(package: str, template: str, **values: object) -> str:
    """Fill a template from the `templates` folder of a coregrade package. It may extend `page.html`."""
    return _environment(package).get_template(template).render(values)


def compile_templates(package: str) -> None:
    """So that the first page needn't wait for it."""
    environment = _environment(package)
    for name in environment.list_templates():
        environment.get_template(name)


def picture_uri(pixels: Array) -> str:
    """RGB as a JPEG, or RGBA as a PNG."""
    if pixels.shape[2] == 4:
        return data_uri("image/png", cv2.imencode(".png", cv2.cvtColor(pixels, cv2.COLOR_RGBA2BGRA))[1].tobytes())
    encoded = cv2.imencode(".jpg", cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR), [cv2.IMWRITE_JPEG_QUALITY, 88])[1]
    return data_uri("image/jpeg", encoded.tobytes())


def data_uri(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"


@cache
def _environment(package: str) -> Environment:
    loader = ChoiceLoader([PackageLoader(f"coregrade.{package}"), PackageLoader("coregrade.pages")])
    environment = Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters["number"] = lambda value, spec=".2f": "–" if value is None else format(value, spec)
    return environment
