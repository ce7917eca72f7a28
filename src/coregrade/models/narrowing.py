"""Take channels out of a ResNet encoder. The layers that used them make do with the ones that are left."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import torch
from timm.models.resnet import BasicBlock
from torch import Tensor, nn

from coregrade.errors import InputError


@dataclass(frozen=True, slots=True)
class Channels:
    """Channels that stay or go together, since a residual connection adds them up."""

    makers: Sequence[tuple[Any, Any]]
    """Each convolution that writes them, with its batch norm."""
    activations: Sequence[nn.Module]
    users: Sequence[Any]

    @property
    def count(self) -> int:
        return int(self.makers[0][0].out_channels)

    def keep(self, kept: Tensor, mixing: Tensor) -> None:
        """`mixing`, shaped (kept, all), estimates every channel from the kept ones."""
        for user in self.users:
            user.weight = nn.Parameter(torch.einsum("oihw,ki->okhw", user.weight, mixing))
            user.in_channels = len(kept)
        for convolution, norm in self.makers:
            convolution.weight = nn.Parameter(convolution.weight[kept])
            norm.weight, norm.bias = nn.Parameter(norm.weight[kept]), nn.Parameter(norm.bias[kept])
            norm.running_mean, norm.running_var = norm.running_mean[kept], norm.running_var[kept]
            convolution.out_channels = norm.num_features = len(kept)


def channel_sets(body: Any) -> Iterator[Channels]:
    """Of a SegFormer on a timm ResNet, from the shallowest layer to the deepest."""
    resnet = body.encoder.model
    stages = [stage for name, stage in resnet.named_children() if name.startswith("layer")]
    is_plain = stages and isinstance(getattr(resnet, "conv1", None), nn.Conv2d)
    if not is_plain or any(type(block) is not BasicBlock or block.se for stage in stages for block in stage):
        raise InputError("Only a plain ResNet-18 or ResNet-34 can be made narrower.")
    for number, (stage, reader) in enumerate(zip(stages, reversed(body.decoder.mlp_stage), strict=True)):
        for block in stage:
            yield Channels([(block.conv1, block.bn1)], [block.act1], [block.conv2])
        makers, activations = [(block.conv2, block.bn2) for block in stage], [block.act2 for block in stage]
        users = [reader, *(block.conv1 for block in stage[1:])]
        if number:
            makers.append(tuple(stage[0].downsample))
        else:
            makers, activations = [*makers, (resnet.conv1, resnet.bn1)], [*activations, resnet.act1]
            users.append(stage[0].conv1)
        for following in stages[number + 1 : number + 2]:
            users += [following[0].conv1, following[0].downsample[0]]
        yield Channels(makers, activations, users)
