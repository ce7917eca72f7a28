"""Where networks run."""

from enum import StrEnum


class Device(StrEnum):
    AUTO = "auto"
    """CUDA if there is a GPU and the torch extra, and otherwise the CPU."""
    CPU = "cpu"
    CUDA = "cuda"
    REFERENCE = "reference"
    """PyTorch in float32 on the CPU: slow, and there to check the others."""
