import json
import math

import pytest

from coregrade.annotations.reader import read_annotations
from coregrade.errors import InputError
from coregrade.wsi.geometry import Box

BOUNDS = Box(100, 200, 5000, 5000)


def read(tmp_path, text, encoding="utf-8"):
    (tmp_path / "a").write_bytes(text.encode(encoding))
    return read_annotations(tmp_path / "a", BOUNDS)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_qupath_counts_from_the_bounds_and_asap_from_the_corner(tmp_path, encoding):
    corners = [[0, 0], [10, 0], [10, 10], [0, 10], [0, 0]]
    feature = {
        "type": "Feature",
        "geometry": {"type": "Polygon", "coordinates": [corners]},
        "properties": {"classification": {"name": "G3"}},
    }
    points = "".join(f'<Coordinate Order="{n}" X="{x + 100},0" Y="{y + 200}"/>' for n, (x, y) in enumerate(corners))
    polygon = f'<Annotation Type="Polygon" PartOfGroup="G3">{points}</Annotation>'
    asap = f"<ASAP_Annotations><Annotations>{polygon}</Annotations></ASAP_Annotations>"
    for text in (json.dumps(feature), json.dumps([feature]), asap):
        (found,) = read(tmp_path, text, encoding)
        assert (found.name, found.outline_px.bounds) == ("G3", (100, 200, 110, 210))


def test_imagescope_ellipses_and_negative_regions(tmp_path):
    def region(kind, negative, *corners):
        return (
            f'<Region Type="{kind}" NegativeROA="{negative}">'
            + "".join(f'<Vertex X="{x}" Y="{y}"/>' for x, y in corners)
            + "</Region>"
        )

    regions = region(2, 0, (0, 0), (200, 100)) + region(0, 1, (90, 40), (110, 40), (110, 60), (90, 60))
    (found,) = read(
        tmp_path, f'<Annotations><Annotation Name="G4"><Regions>{regions}</Regions></Annotation></Annotations>'
    )
    assert (found.name, found.outline_px.area) == ("G4", pytest.approx(math.pi * 100 * 50 - 400, rel=0.005))


@pytest.mark.parametrize(
    "text",
    [
        "",
        "{",
        "[" * 100_000,
        '{"features": [1]}',
        "<svg/>",
        '<!DOCTYPE a [<!ENTITY b "c">]><Annotations>&b;</Annotations>',
    ],
    ids=range(6),
)
def test_anything_else_is_refused_by_name(tmp_path, text):
    with pytest.raises(InputError, match="a is not QuPath GeoJSON"):
        read(tmp_path, text)


@pytest.mark.parametrize(
    ("name", "count"),
    [
        ("asap/dplabtools-asap1.xml", 3),
        ("asap/CMU-1_classification.xml", 4),
        ("qupath/dlup-qupath05.geojson", 3),
        ("qupath/histoqc-holed.geojson", 1),
    ],
)
def test_files_from_the_real_programs_give_their_areas_only(data, name, count):
    found = read_annotations(data / "annotations" / name, BOUNDS)
    assert len(found) == count and all(annotation.outline_px.is_valid for annotation in found)


def test_an_imagescope_area_matches_the_one_that_imagescope_wrote(data):
    first = read_annotations(data / "annotations/imagescope/TCGA-EJ-5518-01Z-00-DX1.xml", BOUNDS)[0]
    assert (first.name, first.outline_px.area) == ("CaP", pytest.approx(29046449.6, rel=1e-3))
