"""The surveillance paper's features: 11 of intensity for each sequence, and 4 of volume."""

import numpy as np

from coregrade.arrays import Array
from coregrade.errors import InputError
from coregrade.mri.lesions import regions
from coregrade.mri.normalise import scales_of
from coregrade.mri.scan import Scan

PERCENTILES = (10, 25, 50, 75, 90)


def measure(scan: Scan) -> tuple[dict[str, object], Array]:
    """The features, and the mask of the lesions that counted."""
    gland = scan.mask("gland")
    numbered, lesion_ml = regions(scan.masks.get("lesions", np.zeros_like(gland)) > 0, scan.voxel_ml)
    region, region_name = (numbered > 0, "lesions") if lesion_ml else (gland, "gland")
    features: dict[str, object] = {
        "region": region_name,
        "gland_ml": float(gland.sum() * scan.voxel_ml),
        "lesion_count": len(lesion_ml),
        "lesion_largest_ml": max(lesion_ml, default=0.0),
        "lesion_total_ml": float(sum(lesion_ml)),
    }
    for sequence, scale in scales_of(scan).items():
        values = scan.values(sequence, region, region_name)
        if values.min() == values.max():
            raise InputError(f"{scan.case.files[sequence]} has one value all through the {region_name}.")
        features[f"normalised_{sequence}"] = scale.method
        features |= {
            f"{sequence}_{name}": one for name, one in first_order(values * scale.slope + scale.offset).items()
        }
    return features, numbered > 0


def first_order(values: Array) -> dict[str, float]:
    """Moments are those of the voxels themselves, and a normal distribution has a kurtosis of 3, as in PyRadiomics."""
    standard = (values - values.mean()) / values.std()
    features = {
        "mean": values.mean(),
        "min": values.min(),
        "max": values.max(),
        "sd": values.std(),
        "skewness": (standard**3).mean(),
        "kurtosis": (standard**4).mean(),
        **{f"p{rank}": value for rank, value in zip(PERCENTILES, np.percentile(values, PERCENTILES), strict=True)},
    }
    return {name: float(value) for name, value in features.items()}
