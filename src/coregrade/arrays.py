"""Names for the arrays that pass between packages."""

from typing import Any

from numpy.typing import NDArray

Array = NDArray[Any]
Rgb = NDArray[Any]
"""uint8, shaped (height, width, 3)."""
Mask = NDArray[Any]
"""bool, shaped (height, width)."""
Labels = NDArray[Any]
"""uint8 class values, shaped (height, width)."""
