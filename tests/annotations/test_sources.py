import json
from collections import Counter

import numpy as np
import pytest
import shapely
from PIL import Image

from coregrade.annotations.example import open_example
from coregrade.annotations.labels import G4, ClassNames, Label
from coregrade.annotations.sources import find_examples
from coregrade.errors import InputError
from coregrade.wsi.geometry import Box


def outlines(path, *regions):
    features = [
        {
            "type": "Feature",
            "geometry": shapely.geometry.mapping(shape),
            "properties": {"classification": {"name": name}},
        }
        for name, shape in regions
    ]
    path.write_text(json.dumps({"type": "FeatureCollection", "features": features}))


def labels_of(folder, row, classes="Gleason 4;g4\nStroma;benign\n7;g5\n"):
    """The labels of a slide of 400 × 200 px at 0.5 µm/px, at 2 µm/px."""
    Image.new("RGB", (400, 200), "pink").save(folder / "a.png")
    (folder / "classes.csv").write_text("name;class\n" + classes)
    (folder / "t.csv").write_text(f"slide,mpp,annotations,mask,label,coarse\na.png,0.5,{row}\n")
    names = ClassNames(folder / "classes.csv")
    with open_example(find_examples([folder / "t.csv"], names)[0], names) as slide:
        return slide.labels(Box(0, 0, 110, 50), 2)


def test_small_outlines_lie_over_large_ones_and_holes_stay_unlabelled(tmp_path):
    outlines(
        tmp_path / "a.geojson",
        ("gleason 4", shapely.box(40, 40, 120, 120)),
        ("Stroma", shapely.box(0, 0, 320, 200) - shapely.box(200, 40, 280, 120)),
    )
    assert labels_of(tmp_path, "a.geojson")[20, [5, 20, 40, 60, 90]].tolist() == [Label.BENIGN, G4, Label.BENIGN, 0, 0]
    assert labels_of(tmp_path, "a.geojson,,,yes")[20, [5, 20]].tolist() == [Label.BENIGN, G4 | Label.COARSE]


def test_mask_values_are_mapped_like_names_and_a_patch_label_ends_at_its_edge(tmp_path):
    mask = Image.fromarray(np.repeat([[7] * 200 + [0] * 200], 200, 0).astype(np.uint8))
    mask.putpalette([9] * 768)
    mask.save(tmp_path / "m.png")
    assert labels_of(tmp_path, ",m.png,G3")[20, [10, 60, 105]].tolist() == [Label.G5, Label.G3 | Label.COARSE, 0]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("unknown.geojson", "unknown.geojson: the class name 'Tumour' is unknown"),
        ("far.geojson", "far.geojson has a region that misses a.png"),
        (",small.png", "small.png is 40 × 20 pixels, but its slide a.png is 400 × 200"),
        (",odd.png", "odd.png: the class name '3' is unknown"),
        (",,G6", "t.csv, line 2: the class name 'G6' is unknown"),
    ],
)
def test_labels_that_do_not_fit_are_refused_naming_the_file(tmp_path, row, cause):
    outlines(tmp_path / "unknown.geojson", ("Tumour", shapely.box(0, 0, 9, 9)))
    outlines(tmp_path / "far.geojson", ("G3", shapely.box(900, 0, 990, 90)))
    Image.new("L", (40, 20)).save(tmp_path / "small.png")
    Image.new("L", (400, 200), 3).save(tmp_path / "odd.png")
    with pytest.raises(InputError, match=cause):
        labels_of(tmp_path, row)


@pytest.mark.parametrize(
    ("name", "labels", "mm2"),
    [
        ("006f6aa3", {Label.BENIGN, Label.G3, G4}, 1.62),
        ("0535f33b", {Label.G3 | Label.COARSE}, 0.89),
        ("6f310463", {G4 | Label.COARSE}, 0.99),
    ],
)
def test_panda_masks_follow_each_providers_values(data, name, labels, mm2):
    (example,) = (found for found in find_examples([data / "panda"], ClassNames()) if found.patient.startswith(name))
    with open_example(example, ClassNames()) as slide:
        read = slide.labels(slide.slide.extent(8), 8)
    assert set(np.unique(read).tolist()) == {0, *labels}
    assert (read > 0).sum() * 64 / 1e6 == pytest.approx(mm2, rel=0.03)


def test_sicap_sheets_give_patients_the_published_split_and_cribriform(data):
    examples = find_examples([data / "sicapv2-sheets"], ClassNames())
    assert Counter(example.columns["split"] for example in examples) == {"train": 9959, "test": 2122}
    assert examples[0].patient == "SICAPv2 667360"
    assert {example.label & ~Label.COARSE for example in examples} == {
        Label.BENIGN,
        Label.G3,
        Label.G4_PLAIN,
        Label.G4_CRIBRIFORM,
        Label.G5,
    }
