import numpy as np
import pytest
from PIL import Image

from coregrade.training.dataset import Sources


@pytest.fixture(scope="session")
def lab(tmp_path_factory, slides, cancer_core):
    """A lab's synthetic data: a masked slide, whose G4 it calls cribriform at one end, and a slide with a score."""
    folder, mask = tmp_path_factory.mktemp("lab"), cancer_core[1].copy()
    mask[:, 2050:][mask[:, 2050:] == 3] = 4
    Image.fromarray(mask.astype(np.uint8)).save(folder / "mask.png")
    (folder / "classes.csv").write_text("name,class\n1,benign\n2,g3\n3,g4_not_cribriform\n4,g4_cribriform\n")
    (folder / "data.csv").write_text(
        f"patient,slide,mask,gleason,fold\nA,{slides}/cancer.tiff,mask.png,3+4,0\nB,{slides}/benign.tiff,,benign,1\n"
    )
    return Sources([folder / "data.csv"], folder / "classes.csv", ["fold=1"])
