import io
import stat
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from coregrade.deployment import Deployment
from coregrade.errors import InputError
from coregrade.service.archives import check_files
from tests.mrxs import write_mrxs


def start(lab, session, files, status=None):
    sizes = {name: len(content) for name, content in files.items()}
    return lab.call("POST", f"{session}/uploads", {"key": "-".join(files)[:99], "files": sizes}, status)


def upload(lab, session, files, status=None, **form):
    here = f"/uploads/{start(lab, session, files)['id']}"
    for index, content in enumerate(files.values()):
        lab.call("PUT", f"{here}/files/{index}", content=content)
    return lab.call("POST", f"{here}/finish", form, status)


def zipped(files):
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return {"slides.zip": content.getvalue()}


def files_of(folder):
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_a_cut_off_upload_is_refused_and_can_be_resumed(lab, slides):
    session, files = lab.session("S1", expected_slides=1), {"a.tiff": (slides / "cancer.tiff").read_bytes()}
    here = f"/uploads/{start(lab, session, files)['id']}"
    lab.call("PUT", f"{here}/files/0", content=files["a.tiff"][:1000])
    assert "cut off at 1,000 of" in lab.call("POST", f"{here}/finish", {}, 409)
    assert "offset 1000" in lab.call("PUT", f"{here}/files/0", content=b"again", status=409)
    assert start(lab, session, files)["received"] == [1000]
    lab.call("PUT", f"{here}/files/0?offset=1000", content=files["a.tiff"][1000:])
    assert lab.call("POST", f"{here}/finish", {}) == lab.call("POST", f"{here}/finish", {})
    assert lab.work() == 1
    assert lab.call("GET", session)["grade_group"] > 0


@pytest.mark.parametrize("pack", [dict, zipped])
def test_an_mrxs_with_its_folder_is_one_slide(lab, tmp_path, cancer_core, pack):
    session = lab.session("S1", expected_slides=1)
    write_mrxs(tmp_path / "up/m.mrxs", cancer_core[0], 1)
    assert len(upload(lab, session, pack(files_of(tmp_path / "up")))["ids"]) == 1
    lab.work()
    assert lab.call("GET", session)["grade_group"] > 0


def test_a_dicom_folder_is_one_slide(lab, data):
    assert len(upload(lab, lab.session("S1"), files_of(data / "slides/dicom/boxes"))["ids"]) == 1


def test_a_second_copy_is_not_kept(lab, slides):
    session, content = lab.session("S1"), (slides / "benign.tiff").read_bytes()
    assert upload(lab, session, {"a.tiff": content}) == upload(lab, session, {"b.tiff": content})
    assert [file.name for file in lab.deployment.data.rglob("*.tiff")] == ["a.tiff"]


def link_member():
    member = zipfile.ZipInfo("a.tiff")
    member.external_attr = (stat.S_IFLNK | 0o777) << 16
    return member


@pytest.mark.parametrize(
    ("files", "form", "message"),
    [
        (zipped({"../../escaped.tiff": b"x"}), {}, "outside"),
        (zipped({"..\\escaped.tiff": b"x"}), {}, "outside"),
        (zipped({link_member(): b"../escaped.tiff"}), {}, "is a link"),
        (zipped({"a.tiff": bytes(2_000_000)}), {}, "over the limit"),
        (zipped({"notes.doc": b"x"}), {}, "no slide"),
        ({"slides.zip": b"not a zip"}, {}, "can't be unpacked"),
        ({"m.mrxs": b"preview"}, {}, "only a preview"),
        ({"a.tiff": b"x"}, {"fingerprint": "0" * 32}, "did not arrive as it was sent"),
    ],
)
def test_a_bad_upload_is_refused_and_leaves_nothing(new_lab, tmp_path, files, form, message):
    lab = new_lab(max_upload_gb=0.001).open()
    assert message in upload(lab, lab.session("S1"), files, 422, **form)
    assert not [file for file in tmp_path.rglob("*") if file.suffix in {".tiff", ".zip", ".mrxs"}]


def test_more_bytes_than_were_listed_are_refused(lab):
    here = f"/uploads/{start(lab, lab.session('S1'), {'a.tiff': b'abc'})['id']}"
    assert "More was sent" in lab.call("PUT", f"{here}/files/0", content=b"abcd", status=422)


@given(st.text("a./\\ \0", max_size=8))
def test_a_name_that_is_accepted_stays_inside_its_folder(name):
    with suppress(InputError):
        check_files(Deployment(data=Path.cwd()), {name: 1})
        assert Path("/up") in Path("/up", name).resolve().parents
