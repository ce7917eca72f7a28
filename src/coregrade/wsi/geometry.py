"""Rectangles on a pixel grid."""

from collections.abc import Iterator
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Box:
    """Pixels from (left, top) up to, but without, (right, bottom)."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def around(cls, x: float, y: float, side: int) -> "Box":
        left, top = round(x - side / 2), round(y - side / 2)
        return cls(left, top, left + side, top + side)

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def size(self) -> tuple[int, int]:
        """(width, height), as OpenCV and OpenSlide take it."""
        return self.width, self.height

    @property
    def area(self) -> int:
        return max(self.width, 0) * max(self.height, 0)

    @property
    def slices(self) -> tuple[slice, slice]:
        return slice(self.top, self.bottom), slice(self.left, self.right)

    def __and__(self, other: "Box") -> "Box":
        """The overlap, whose area is 0 if there is none."""
        left, top = max(self.left, other.left), max(self.top, other.top)
        return Box(left, top, max(left, min(self.right, other.right)), max(top, min(self.bottom, other.bottom)))

    def shifted(self, dx: int, dy: int) -> "Box":
        return Box(self.left + dx, self.top + dy, self.right + dx, self.bottom + dy)

    def transposed(self) -> "Box":
        return Box(self.top, self.left, self.bottom, self.right)

    def within(self, outer: "Box") -> tuple[slice, slice]:
        """Where this box lies in an array that holds `outer`."""
        return self.shifted(-outer.left, -outer.top).slices

    def grown(self, margin: int) -> "Box":
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def scaled(self, x_factor: float, y_factor: float | None = None) -> "Box":
        """Each edge is rounded on its own, so neighbours still meet and nothing drifts."""
        fx, fy = x_factor, y_factor or x_factor
        return Box(round(self.left * fx), round(self.top * fy), round(self.right * fx), round(self.bottom * fy))

    def cells(self, side: int) -> Iterator["Box"]:
        """The squares of a grid through (0, 0) that this box touches, row by row."""
        if self.area:
            for top in range(self.top // side * side, self.bottom, side):
                for left in range(self.left // side * side, self.right, side):
                    yield Box(left, top, left + side, top + side)

    def halves(self) -> tuple["Box", "Box"]:
        """Split across the longer side."""
        if self.width >= self.height:
            x = self.left + self.width // 2
            return Box(self.left, self.top, x, self.bottom), Box(x, self.top, self.right, self.bottom)
        y = self.top + self.height // 2
        return Box(self.left, self.top, self.right, y), Box(self.left, y, self.right, self.bottom)
