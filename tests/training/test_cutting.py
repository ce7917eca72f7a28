import numpy as np

from coregrade.annotations.labels import G4, Label
from coregrade.training.cutting import without_gaps


def test_stroma_between_close_glands_is_ignored_and_other_stroma_is_kept():
    row = np.repeat([Label.BENIGN, G4, Label.BENIGN, Label.G3, Label.BENIGN, G4], [150, 40, 60, 40, 140, 40]).astype(
        np.uint8
    )
    labels = without_gaps(np.tile(row, (200, 1)), 100)
    assert labels[100, [120, 170, 220, 270, 360, 450]].tolist() == [Label.BENIGN, G4, 0, Label.G3, Label.BENIGN, G4]
