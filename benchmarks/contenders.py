"""One timed run of one contender: `python -m benchmarks.contenders NAME SLIDE OUT`.

The last line printed is the seconds that the job took, with imports left out. On both sides the job includes
loading the model, finding tissue, running the network and writing the result to Zarr.
"""

import sys
import time
from pathlib import Path

BLOCK, STRIDE, BATCH = 512, 448, 4


def coregrade(slide: Path, out: Path) -> float:
    """Slides are graded in a child process, so the clock starts once that has done its imports too."""
    from coregrade.models.device import Device
    from coregrade.pipeline.grader import Grader
    from coregrade.pipeline.plan import plan_sessions

    started = time.perf_counter()
    with Grader(device=Device.CPU) as grader:
        opening = time.perf_counter() - started
        model_loading = grader.process.wait_until_ready()
        started = time.perf_counter()
        (session,) = grader.grade(plan_sessions([slide]), out)
        seconds = opening + model_loading + time.perf_counter() - started
    assert session.area_mm2 and session.grade_group, session.error
    print(f"{session.area_mm2.tissue:.1f} mm² of tissue")
    return seconds


def tiatoolbox(slide: Path, out: Path, network_name: str) -> float:
    import segmentation_models_pytorch as smp
    import torch
    from tiatoolbox.models.engine.io_config import IOSegmentorConfig
    from tiatoolbox.models.engine.semantic_segmentor import SemanticSegmentor
    from tiatoolbox.models.models_abc import ModelABC

    from coregrade.models.bundle import OUTPUT_STRIDE, load_bundle
    from coregrade.models.network import load_network, normalised

    started = time.perf_counter()
    is_fpn, bundle = network_name == "fpn", load_bundle()

    class Peer(ModelABC):
        def __init__(self):
            super().__init__()
            # FPN's weights are random, which doesn't change its speed.
            fpn = {
                "encoder_weights": None,
                "decoder_pyramid_channels": 64,
                "decoder_segmentation_channels": 32,
                "upsampling": 1,
            }
            self.network = smp.FPN("resnet18", classes=5, **fpn) if is_fpn else load_network(bundle, "grade")

        def forward(self, pixels):
            coarse = self.network(normalised(pixels)).softmax(1) if is_fpn else self.network(pixels)
            margin = (BLOCK - STRIDE) // 2
            full = torch.nn.functional.interpolate(coarse, scale_factor=OUTPUT_STRIDE, mode="bilinear")
            return full[..., margin:-margin, margin:-margin].permute(0, 2, 3, 1)

        @staticmethod
        def infer_batch(model, batch_data, *, device):
            with torch.inference_mode():
                return model.eval()(batch_data.to(device)).numpy()

        @staticmethod
        def postproc(image):
            return image.argmax(-1).astype("uint8")

    mpp = 1.0 if is_fpn else bundle.card.grade.mpp
    scale = {"units": "mpp", "resolution": mpp}
    config = IOSegmentorConfig(
        input_resolutions=[scale],
        output_resolutions=[scale],
        save_resolution=scale,
        patch_input_shape=(BLOCK, BLOCK),
        patch_output_shape=(STRIDE, STRIDE),
        stride_shape=(STRIDE, STRIDE),
    )
    engine = SemanticSegmentor(Peer(), batch_size=BATCH, verbose=False)
    engine.run(
        [slide],
        ioconfig=config,
        patch_mode=False,
        save_dir=out,
        output_type="zarr",
        auto_get_mask=True,
        return_probabilities=True,
    )
    return time.perf_counter() - started


if __name__ == "__main__":
    name, paths = sys.argv[1], [Path(path) for path in sys.argv[2:]]
    print(coregrade(*paths) if name == "coregrade" else tiatoolbox(*paths, name))
