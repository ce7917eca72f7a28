"""Deep features of the gland on the T2, for a transfer-learning signature."""

from pathlib import Path

import numpy as np
import torch
from torch.nn.functional import adaptive_avg_pool2d

from coregrade.errors import ModelError
from coregrade.models.bundle import load_bundle
from coregrade.models.network import Network, load_network
from coregrade.mri.scan import Scan

_SLICES_AT_ONCE = 8
_MARGIN_MM = 8


class Encoder:
    """The grade network's encoder, as trained on slides or whole, with the ImageNet weights that it started from."""

    def __init__(self, imagenet: bool = False, model: Path | None = None) -> None:
        bundle = load_bundle(model)
        architecture = bundle.card.grade.architecture.model_copy(update={"halvings": 0})
        self.name = f"ImageNet {architecture.encoder}" if imagenet else f"slides {bundle.card.sha256[:12]}"
        # Another bundle's channels mean something else, so a locked model must not find its columns among them.
        self._prefix = "deep" if imagenet else f"deep_{bundle.card.sha256[:8]}"
        try:
            self._network = Network(architecture, 2, pretrained=True) if imagenet else load_network(bundle, "grade")
        except (OSError, RuntimeError) as error:
            raise ModelError(f"The weights of the encoder ({self.name}) can't be loaded: {error}") from error
        self._network.eval()

    @torch.inference_mode()
    def __call__(self, scan: Scan) -> dict[str, object]:
        """Each channel of each stage, averaged over the gland. The network sees the gland alone, at 0.5 mm."""
        gland = scan.mask("gland")
        window = np.percentile(scan.values("t2", gland, "gland"), [1, 99])
        box = (scan.box(gland)[0], *scan.box(gland, _MARGIN_MM)[1:])
        padding = [(0, 0), *((0, -size % 32) for size in gland[box].shape[1:])]
        grey = np.interp(np.nan_to_num(scan.images["t2"][box]), window, [0, 255]) * gland[box]
        pixels = torch.from_numpy(np.pad(grey, padding).round().astype(np.uint8))[..., None].expand(-1, -1, -1, 3)
        weights = torch.from_numpy(np.pad(gland[box], padding))[:, None] / gland.sum()
        means = torch.stack(list(map(self._sums, pixels.split(_SLICES_AT_ONCE), weights.split(_SLICES_AT_ONCE)))).sum(0)
        return {"encoder": self.name} | {
            f"{self._prefix}_{number:03}": value for number, value in enumerate(means.tolist())
        }

    def _sums(self, pixels: torch.Tensor, weights: torch.Tensor) -> torch.Tensor:
        sums = []
        for stage in self._network.features(pixels)[1:]:
            share = adaptive_avg_pool2d(weights.float(), (stage.shape[2], stage.shape[3]))
            sums.append((stage * share).sum((0, 2, 3)) * weights.numel() / share.numel())
        return torch.cat(sums)
