from pathlib import Path

import pytest

from coregrade.errors import InputError
from coregrade.pipeline.plan import plan_sessions
from coregrade.store.results import Specimen
from coregrade.wsi.scale import Scale


def touch(root, *names):
    for name in names:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).touch()


def listed(tmp_path, rows, **options):
    (tmp_path / "m.csv").write_text("patient,session,slide,specimen,site,cores,role,mpp\n" + rows)
    return plan_sessions([tmp_path / "m.csv"], **options)


def outline(sessions):
    return [(session.name, [slide.path.name for slide in session.slides]) for session in sessions]


def test_each_path_is_a_session_unless_pooled(tmp_path):
    touch(tmp_path, "S.1/a.SVS", "S.1/deeper/b.ndpi", "S.1/c.isyntax", "S.1/notes.txt", "S.1/._a.SVS", "d.ome.tiff")
    paths = [tmp_path / "S.1", tmp_path / "d.ome.tiff"]
    assert outline(plan_sessions(paths)) == [("S.1", ["a.SVS", "c.isyntax", "b.ndpi"]), ("d", ["d.ome.tiff"])]
    assert outline(plan_sessions(paths, "all")) == [("all", ["a.SVS", "c.isyntax", "b.ndpi", "d.ome.tiff"])]


def test_the_current_folder_is_named_and_results_inside_it_are_not_slides(tmp_path, monkeypatch):
    touch(tmp_path, "S1/a.svs", "S1/out/S1/.coregrade", "S1/out/S1/a.ome.zarr/zarr.json")
    monkeypatch.chdir(tmp_path / "S1")
    assert outline(plan_sessions([Path()])) == [("S1", ["a.svs"])]


def test_sessions_with_one_name_are_never_pooled_unasked(tmp_path):
    touch(tmp_path, "a/S1/x.svs", "b/s1/y.svs")
    with pytest.raises(InputError, match="2 sessions are named s1"):
        plan_sessions([tmp_path / "a/S1", tmp_path / "b/s1"])


def test_a_folder_of_over_80_slides_is_taken_for_a_cohort(tmp_path):
    touch(tmp_path, *(f"{n}.svs" for n in range(80)))
    assert len(plan_sessions([tmp_path])[0].slides) == 80
    touch(tmp_path, "one more.svs")
    with pytest.raises(InputError, match=r"cohort.*patient, session and slide"):
        plan_sessions([tmp_path])


def test_a_manifest_gives_specimens_roles_and_scales(tmp_path):
    first, second = listed(
        tmp_path, "P1,S1,x\\a.svs,A,apex,,,0.5\nP2,S2,c.svs\nP1,S1,b.svs,A,,2,,\nP1,S1,p63.svs,A,,,Ancillary,\n", mpp=1
    )
    assert [(slide.path, slide.scale) for slide in first.slides] == [
        (tmp_path / "x/a.svs", Scale(0.5, 1)),
        (tmp_path / "b.svs", Scale(None, 1)),
    ]
    assert first.slides[-1].specimen == Specimen(name="A", site="apex", cores=2)
    assert [(slide.path.name, slide.role) for slide in first.set_aside] == [("p63.svs", "ancillary")]
    assert (second.patient, second.name) == ("P2", "S2")


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("P1,S1,a.svs\nP2,S1,b.svs\n", "line 3: the session S1 is listed for both P1 and P2"),
        ("P1,,a.svs\n", "line 2: the session is empty"),
        ("P1,S1,a.svs,,,,spare\n", "the role 'spare' is unknown"),
        ("P1,S1,a.svs\nP1,S1,a.svs,,,,excluded\n", "different roles"),
        ("P1,S1,a.svs,,,,,40\n", "line 2: An mpp of 40"),
        ("P1,S1,a.svs,A,,1.5\n", "whole number"),
        ("P1,S1,a.svs,A,apex\nP1,S1,b.svs,A,base\n", "site base here, and apex above"),
    ],
)
def test_a_manifest_that_contradicts_itself_is_refused(tmp_path, rows, cause):
    with pytest.raises(InputError, match=cause):
        listed(tmp_path, rows)


def test_patients_are_never_pooled(tmp_path):
    with pytest.raises(InputError, match="different patients"):
        listed(tmp_path, "P1,S1,a.svs\nP2,S2,b.svs\n", session="all")
