"""Run a bundle's networks: OpenVINO on the CPU, or PyTorch in half precision on a GPU."""

import os
import shutil
import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from cachetools import LRUCache, cached

from coregrade.arrays import Array, Rgb
from coregrade.errors import InputError, ModelError, has_extra, require_extra
from coregrade.models.bundle import Bundle, Role, network_files
from coregrade.models.device import Device

MAX_THREADS = 8
_KEPT_SHAPES = 4

Predictor = Callable[[Rgb], Array]
"""Pixels, with sides that are multiples of 32, to float32 (classes, height / 4, width / 4). Thread-safe."""


@dataclass(frozen=True, slots=True)
class Runtime:
    bundle: Bundle
    name: str
    tissue: Predictor
    grade: Predictor
    threads: int
    """How many blocks to work on at once, so that some are read while others are in the network."""


def load_runtime(bundle: Bundle, device: Device = Device.AUTO) -> Runtime:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    threads = min(cores, MAX_THREADS)
    if device == Device.REFERENCE or uses_cuda(device):
        target = "cpu" if device == Device.REFERENCE else "cuda"
        name = "pytorch fp32" if target == "cpu" else "cuda fp16"
        return Runtime(bundle, name, _torch(bundle, "tissue", target), _torch(bundle, "grade", target), threads)
    return Runtime(bundle, f"openvino {bundle.card.grade.precision}", *_openvino(bundle, threads), threads + 1)


def uses_cuda(device: Device) -> bool:
    """Importing torch takes seconds, so `auto` first looks for NVIDIA's driver."""
    if device == Device.CUDA:
        require_extra("torch", "A GPU")
    elif device != Device.AUTO or not (shutil.which("nvidia-smi") and has_extra("torch")):
        return False
    import torch

    if device == Device.CUDA and not torch.cuda.is_available():
        raise InputError("PyTorch finds no CUDA device. Leave out --device to use the CPU.")
    return torch.cuda.is_available()


def _openvino(bundle: Bundle, streams: int) -> tuple[Predictor, Predictor]:
    """The tissue graph takes any shape. The grade graph sees few, and is a tenth faster when compiled for each."""
    from coregrade.models.quiet_openvino import openvino

    core = openvino.Core()

    @cached(LRUCache(_KEPT_SHAPES), condition=threading.Condition())
    def compiled(role: Role, shape: tuple[int, ...] | None) -> Any:
        graph = core.read_model(network_files(bundle.folder, role)[1])
        if shape:
            graph.reshape([1, *shape])
        settings = {"PERFORMANCE_HINT": "THROUGHPUT", "NUM_STREAMS": streams, "ENABLE_CPU_PINNING": False}
        if bundle.network(role).precision == "int8":
            settings["INFERENCE_PRECISION_HINT"] = "f32"  # For the few layers that aren't int8. It is no slower.
        return core.compile_model(graph, "CPU", settings)

    def predict(role: Role, pixels: Rgb) -> Array:
        request = compiled(role, pixels.shape if role == "grade" else None).create_infer_request()
        request.start_async(np.require(pixels, requirements=["C", "W"])[None], share_inputs=True)
        request.wait()
        return _finite(np.array(request.get_output_tensor().data[0]))

    # OpenVINO's first conversion of an array takes a C++ lock and then the GIL. Two threads there can deadlock.
    predict("tissue", np.zeros((32, 32, 3), np.uint8))
    return partial(predict, "tissue"), partial(predict, "grade")


def _torch(bundle: Bundle, role: Role, device: str) -> Predictor:
    require_extra("torch", "Running on PyTorch")
    import torch

    from coregrade.models.network import load_network

    network, one_at_a_time = load_network(bundle, role).to(device), threading.Lock()

    def predict(pixels: Rgb) -> Array:
        with one_at_a_time, torch.inference_mode(), torch.autocast(device, torch.float16, enabled=device == "cuda"):
            probabilities: torch.Tensor = network(torch.tensor(pixels[None], device=device))
            return _finite(probabilities[0].cpu().numpy())

    return predict


def _finite(probabilities: Array) -> Array:
    """An overflow would otherwise be stored as a probability of 0."""
    if not np.isfinite(probabilities).all():
        raise ModelError("The network gave values that are not numbers on this device. Try another --device.")
    return probabilities
