import numpy as np
import pytest

from coregrade.wsi import spool
from coregrade.wsi.geometry import Box
from coregrade.wsi.sparse import SparseMap


@pytest.mark.parametrize("in_memory", [1000, 2**30])
def test_a_spooled_map_reads_as_it_was_written(monkeypatch, in_memory):
    monkeypatch.setattr(spool, "_IN_MEMORY_BYTES", in_memory)
    pixels = np.random.default_rng(0).integers(0, 256, (700, 1100, 3), np.uint8)
    sparse = SparseMap(extent := Box(0, 0, 1100, 700), 1, (3,), 0, spool.Spool())
    sparse[extent] = pixels
    assert np.array_equal(sparse[extent], pixels)
    assert np.array_equal(sparse.halved()[extent], SparseMap.of(pixels, 1).halved()[extent])
