"""OpenVINO without its telemetry. Import OpenVINO and NNCF only after this module.

Both report to Intel on import, and both fall back to a silent stub when the telemetry package can't be
imported. A None in `sys.modules` makes it so, for this process alone and without touching the user's files.
"""

import sys

sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]

import openvino  # noqa: E402

__all__ = ["openvino"]
