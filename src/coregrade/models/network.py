"""The one definition of both networks. Every runtime runs this, or a graph exported from it."""

from pathlib import Path

import segmentation_models_pytorch as smp
import torch
from safetensors.torch import load_file, save_file
from segmentation_models_pytorch.base.modules import Conv2dReLU
from torch import Tensor, nn

from coregrade.models.bundle import Architecture, Bundle, Role, network_files
from coregrade.models.narrowing import channel_sets


class Network(nn.Module):
    """An encoder under SegFormer's light decoder.

    That decoder has no layer that looks at the whole block, as FPN's group norm does, so a pixel's class
    doesn't depend on where the block's borders fall.
    """

    def __init__(self, architecture: Architecture, classes: int, *, pretrained: bool = False) -> None:
        super().__init__()
        self.body = smp.Segformer(
            f"tu-{architecture.encoder}",
            encoder_depth=architecture.depth,
            encoder_weights=pretrained or None,
            decoder_segmentation_channels=architecture.decoder_channels,
            classes=classes,
            upsampling=1,
        )
        # The decoder's linear layers become the 1 × 1 convolutions that they amount to, which spares two
        # transposes each. Features finer than the output are left out. Together that saves a third of the time.
        widths, channels = self.body.encoder.out_channels[2:], architecture.decoder_channels
        self.body.decoder.mlp_stage = nn.ModuleList(nn.Conv2d(width, channels, 1) for width in reversed(widths))
        self.body.decoder.fuse_stage = Conv2dReLU(len(widths) * channels, channels, kernel_size=1)
        for group in channel_sets(self.body) if architecture.halvings else []:
            count = group.count >> architecture.halvings
            group.keep(torch.arange(count), torch.eye(count, group.count))

    def forward(self, pixels: Tensor) -> Tensor:
        """uint8 (batch, height, width, 3) to probabilities (batch, classes, height / 4, width / 4)."""
        return self.logits(self.features(pixels)).softmax(1)

    def features(self, pixels: Tensor) -> list[Tensor]:
        features: list[Tensor] = self.body.encoder(normalised(pixels))
        return features

    def logits(self, features: list[Tensor]) -> Tensor:
        """As the decoder's own `forward`, except that the finest stage isn't resized to the size that it has."""
        decoder = self.body.decoder
        *coarse, finest = (layer(stage) for layer, stage in zip(decoder.mlp_stage, features[:1:-1], strict=True))
        resized = [nn.functional.interpolate(stage, finest.shape[2:], mode="bilinear") for stage in coarse]
        logits: Tensor = self.body.segmentation_head(decoder.fuse_stage(torch.cat([*resized, finest], 1)))
        return logits.float()


def normalised(pixels: Tensor) -> Tensor:
    """uint8 pixels on about the scale that ImageNet encoders expect, channels first."""
    return (pixels.permute(0, 3, 1, 2).float() - 115) / 58


def save_weights(network: Network, file: Path) -> None:
    """Kernels are rounded to half precision, in the network too, which halves the file."""
    weights = {
        name: (tensor.half() if tensor.ndim > 1 else tensor).contiguous().cpu()
        for name, tensor in network.state_dict().items()
    }
    network.load_state_dict(weights)
    save_file(weights, file)
    file.chmod(0o644)


def load_network(bundle: Bundle, role: Role) -> Network:
    card = bundle.network(role)
    network = Network(card.architecture, len(card.classes))
    network.load_state_dict(load_file(network_files(bundle.folder, role)[0]))
    return network.eval().to(memory_format=torch.channels_last)  # type: ignore[call-overload, no-any-return]
