import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from coregrade.wsi.blocks import MARGIN, plan_sheets
from coregrade.wsi.geometry import Box
from coregrade.wsi.sparse import SparseMap

EXTENT = Box(0, 0, 1100, 700)
corners, sides = st.integers(-100, 1100), st.integers(1, 600)
boxes = st.builds(lambda x, y, width, height: Box(x, y, x + width, y + height), corners, corners, sides, sides)


def drawn(written):
    sparse, dense = SparseMap(EXTENT, 4), np.zeros((EXTENT.height, EXTENT.width), np.uint8)
    for value, box in enumerate(written, start=1):
        sparse[box] = np.full((box.height, box.width), value, np.uint8)
        dense[(box & EXTENT).slices] = value
    return sparse, dense


@given(st.lists(boxes, max_size=5))
def test_a_sparse_map_acts_as_a_dense_one(written):
    sparse, dense = drawn(written)
    assert np.array_equal(sparse[EXTENT.grown(9)], np.pad(dense, 9))
    assert np.array_equal(sparse.halved()[EXTENT.scaled(0.5)], dense[::2, ::2])
    assert sum(int(island.sum()) for _, island in sparse.islands(12)) == dense.sum()


@given(st.lists(boxes, max_size=5))
def test_blocks_cover_all_tissue_exactly_once_and_keep_their_margins_on_sheets_of_one_shape(written):
    sparse, dense = drawn(written)
    covered = np.zeros_like(dense)
    sheets = plan_sheets(sparse)
    assert len({sheet.extent for sheet in sheets}) <= 1
    for sheet in sheets:
        laid = SparseMap(sheet.extent, 1)
        for block in sheet.blocks:
            padded = block.on_sheet.grown(MARGIN)
            assert block.on_sheet.size == block.on_map.size
            assert padded & sheet.extent == padded and not laid[padded].any()
            laid[padded] = np.ones(padded.size[::-1], np.uint8)
            covered[block.on_map.slices] += 1
    assert covered.max() <= 1
    assert covered[dense > 0].all()
