"""Start a network of half the width from the more telling half of another's channels."""

import copy

import scipy.linalg
import torch
from torch import Tensor, nn

from coregrade.models.narrowing import channel_sets
from coregrade.models.network import Network

_PIXELS = 20_000
"""Of each layer, for choosing its channels."""
_RIDGE = 1e-3


@torch.no_grad()
def halved(teacher: Network, samples: Tensor) -> Network:
    """A pivoted QR picks the channels that best span the rest, and least squares folds the rest into them."""
    network, seen = copy.deepcopy(teacher).eval(), {}

    def record(layer: nn.Module, _: object, output: Tensor) -> None:
        seen[layer] = output.movedim(1, -1).flatten(0, 2)[:: max(1, output[:, 0].numel() // _PIXELS)].clone()

    sets = list(channel_sets(network.body))
    hooks = [layer.register_forward_hook(record) for channels in sets for layer in channels.activations]
    network(samples)
    for hook in hooks:
        hook.remove()
    for channels in sets:
        values = torch.cat([seen[layer] for layer in channels.activations])
        use = torch.stack([user.weight.square().sum((0, 2, 3)) / user.weight.square().sum() for user in channels.users])
        _, order = scipy.linalg.qr(((values - values.mean(0)) * use.sum(0).sqrt()).numpy(), mode="r", pivoting=True)
        kept = torch.tensor(sorted(order[: channels.count // 2].tolist()))
        known = values[:, kept].double()
        mixing = torch.linalg.solve(known.T @ known + _RIDGE * torch.eye(len(kept)), known.T @ values.double())
        channels.keep(kept, mixing.float())
    return network
