"""Turn trained weights into the graph that the CPU runs."""

import contextlib
import io
import logging
import warnings
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, Literal

import numpy as np
import torch

from coregrade.arrays import Rgb
from coregrade.models.bundle import Role, network_files
from coregrade.models.network import Network, save_weights
from coregrade.models.quiet_openvino import openvino

MAX_INT8_SHIFT = 0.02
"""The mean probability that int8 may move between classes. Past it, the graph stays in floating point."""
_STEPS = 63.5
"""NNCF's grid from 0 to a kernel's largest weight. Seven bits can't overflow on processors without VNNI."""


def round_kernels(network: Network) -> None:
    """Put the weights on the int8 graph's grid, so that the graph and PyTorch compute with the same numbers."""
    with torch.no_grad():
        for kernel, largest in _kernels(network):
            rounded = (kernel / largest * _STEPS).round() * largest / _STEPS
            kernel.copy_(torch.where(kernel.abs() == largest, kernel, rounded))


def export_network(network: Network, samples: Sequence[Rgb], folder: Path, role: Role) -> Literal["int8", "float"]:
    """Write weights and graph. Half of `samples` set the int8 ranges, and the other half check the result."""
    weights_file, graph_file, _ = network_files(folder, role)
    network = network.cpu().eval()
    save_weights(network, weights_file)
    batches = [sample[None] for sample in samples]
    with warnings.catch_warnings(action="ignore"), torch.no_grad():
        quantised = _quantised(_graph(network, batches[0]), batches[::2])
        _break_ties(network, quantised)
        save_weights(network, weights_file)
        run = openvino.compile_model(quantised, "CPU")
        shifts = [np.abs(run(x)[0] - network(torch.from_numpy(x)).numpy()).sum(1).mean() / 2 for x in batches[1::2]]
        agrees = np.mean(shifts) <= MAX_INT8_SHIFT
        openvino.save_model(
            quantised if agrees else _graph(network, batches[0]), graph_file, compress_to_fp16=not agrees
        )
    return "int8" if agrees else "float"


def _graph(network: Network, example: Rgb) -> Any:
    sides = dict.fromkeys((1, 2), torch.export.Dim.AUTO)
    program = torch.export.export(network, (torch.from_numpy(example),), dynamic_shapes=(sides,))
    return openvino.convert_model(program, input=([1, -1, -1, 3], openvino.Type.u8), share_weights=False)


def _break_ties(network: Network, quantised: Any) -> None:
    """A kernel's largest weight lies between two steps, and NNCF rounds it either way. Both take the lower."""
    for kernel, largest in _kernels(network):
        kernel.clamp_(-largest * int(_STEPS) / _STEPS, largest * int(_STEPS) / _STEPS)
    for node in quantised.get_ops():
        if node.get_type_name() == "Constant" and node.get_element_type() == openvino.Type.i8:
            node.output(0).replace(openvino.op.Constant(node.data.clip(-int(_STEPS), int(_STEPS))).output(0))


def _kernels(network: Network) -> Iterator[tuple[torch.Tensor, torch.Tensor]]:
    """Each layer's weights, with the largest of each output channel."""
    for kernel in (weights for weights in network.parameters() if weights.ndim > 1):
        yield kernel, kernel.abs().amax(tuple(range(1, kernel.ndim)), keepdim=True).clamp(min=1e-20)


def _quantised(graph: Any, batches: Sequence[Rgb]) -> Any:
    logging.getLogger("torch.utils.cpp_extension").setLevel(logging.ERROR)  # It warns that there is no CUDA.
    import nncf
    from nncf.quantization.range_estimator import RangeEstimatorParametersSet

    nncf.set_log_level(logging.ERROR)
    settings = nncf.AdvancedQuantizationParameters(
        overflow_fix=nncf.OverflowFix.ENABLE,
        # The default averages the samples' ranges, which clips the strong responses that mark cancer.
        activations_range_estimator_params=RangeEstimatorParametersSet.MINMAX,
        disable_bias_correction=True,
    )
    with contextlib.redirect_stdout(io.StringIO()):  # NNCF draws progress bars there.
        return nncf.quantize(graph, nncf.Dataset(batches), subset_size=len(batches), advanced_parameters=settings)
