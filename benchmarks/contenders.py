"""One timed run of one contender: `python -m benchmarks.contenders NAME SLIDE OUT`.

The last line printed is the seconds that the job took, with imports left out. On both sides the job includes
loading the model, finding tissue, running the network and writing the result to Zarr.
"""

import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

BLOCK, STRIDE, BATCH = 512, 448, 4


def coregrade(slide: Path, out: Path) -> float:
    """Slides are graded in a child process, so the clock starts once that has done its imports too."""
    from coregrade.models.device import Device
    from coregrade.pipeline.isolation import SlideProcess

    with SlideProcess(device=Device.CPU) as process:
        from coregrade.pipeline.grader import Grader
        from coregrade.pipeline.plan import plan_sessions

        model_loading = process.wait_until_ready()
        started = time.perf_counter()
        (session,) = Grader(process).grade(plan_sessions([slide]), out)
        seconds = model_loading + time.perf_counter() - started
    assert session.area_mm2 and session.grade_group, session.error
    print(f"{session.area_mm2.tissue:.1f} mm² of tissue")
    return seconds


def network(slide: Path, _: Path) -> float:
    """Only the grade network, on the sheets that coregrade gives it, which are read beforehand."""
    from coregrade.clinical.classes import Tissue
    from coregrade.models.bundle import load_bundle
    from coregrade.models.device import Device
    from coregrade.models.runtime import load_runtime
    from coregrade.pipeline.grade_stage import read_sheet
    from coregrade.pipeline.tissue_stage import survey_slide
    from coregrade.wsi.blocks import plan_sheets
    from coregrade.wsi.slide import Slide

    runtime = load_runtime(load_bundle(), Device.CPU)
    with Slide(slide) as opened, ThreadPoolExecutor(runtime.threads) as pool:
        tissue = survey_slide(opened, runtime, pool, lambda _: None).tissue
        plan = plan_sheets(tissue.where(Tissue.TISSUE))
        sheets = [read_sheet(opened, runtime.bundle.card.grade.mpp, tissue, sheet)[0] for sheet in plan]
        started = time.perf_counter()
        list(pool.map(runtime.grade, sheets))
        return time.perf_counter() - started


def loop(slide: Path, out: Path) -> float:
    """What a careful user would write: a colour threshold, a reading thread, channels-last, bf16 and coarse maps."""
    import cv2
    import numpy as np
    import openslide
    import torch
    import zarr

    from coregrade.models.bundle import OUTPUT_STRIDE, load_bundle
    from coregrade.models.network import load_network

    started = time.perf_counter()
    bundle, opened, margin = load_bundle(), openslide.OpenSlide(slide), (BLOCK - STRIDE) // 2
    model, shrink = load_network(bundle, "grade"), bundle.card.grade.mpp / float(opened.properties["openslide.mpp-x"])
    level = opened.get_best_level_for_downsample(shrink * 1.01)
    side, cell = round(BLOCK * shrink / opened.level_downsamples[level]), STRIDE // OUTPUT_STRIDE
    across, down = (int(-(-length // (shrink * STRIDE))) for length in opened.dimensions)
    small = np.asarray(opened.read_region((0, 0), opened.level_count - 1, opened.level_dimensions[-1]).convert("RGB"))
    stained = np.argwhere(cv2.cvtColor(small, cv2.COLOR_RGB2HSV)[..., 1] > 20) * opened.level_downsamples[-1]
    cells = np.unique(stained // (shrink * STRIDE), axis=0).astype(int)

    def read(batch):
        corners = ((batch[:, ::-1] * STRIDE - margin) * shrink).astype(int).tolist()
        blocks = (np.asarray(opened.read_region(corner, level, (side, side)))[..., :3] for corner in corners)
        return torch.from_numpy(np.stack([cv2.resize(block, (BLOCK, BLOCK)) for block in blocks]))

    maps = np.zeros((len(bundle.grade_classes), down * cell, across * cell), np.uint8)
    batches, inner = np.split(cells, range(BATCH, len(cells), BATCH)), slice(margin // 4, -margin // 4)
    with ThreadPoolExecutor(1) as reader, torch.inference_mode(), torch.autocast("cpu", torch.bfloat16):
        for batch, pixels in zip(batches, reader.map(read, batches), strict=True):
            for (y, x), found in zip(
                batch * cell, (model(pixels)[..., inner, inner] * 255).byte().numpy(), strict=True
            ):
                maps[:, y : y + cell, x : x + cell] = found
    zarr.save_group(str(out), probabilities=maps, classes=maps.argmax(0).astype(np.uint8))
    return time.perf_counter() - started


def tiatoolbox(slide: Path, out: Path, is_fpn: bool = False) -> float:
    import segmentation_models_pytorch as smp
    import torch
    from tiatoolbox.models.engine.io_config import IOSegmentorConfig
    from tiatoolbox.models.engine.semantic_segmentor import SemanticSegmentor
    from tiatoolbox.models.models_abc import ModelABC

    from coregrade.models.bundle import OUTPUT_STRIDE, load_bundle
    from coregrade.models.network import load_network, normalised

    started = time.perf_counter()
    bundle = load_bundle()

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
    contenders = {one.__name__: one for one in (coregrade, network, loop, tiatoolbox)}
    contenders["fpn"] = partial(tiatoolbox, is_fpn=True)
    print(contenders[sys.argv[1]](*map(Path, sys.argv[2:])))
