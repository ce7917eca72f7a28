import base64
import json
from datetime import date

import numpy as np
import pandas as pd
import pytest

import coregrade
from coregrade.clinical.classes import Grade as Class
from coregrade.demo.drawing import Focus, draw_core
from coregrade.demo.study import psa_rows, write_study
from coregrade.demo.tiff import write_tiff
from coregrade.errors import InputError
from coregrade.grading.areas import Areas
from coregrade.outcomes.sessions import Grade, GradedSession
from coregrade.tables.writer import csv_text
from tests.service.test_review import AGREED, Desk


def session(patient, name, year=None, ai=2, unaided=None, **changes):
    values = {
        "biopsy_date": year and date(year, 1, 1),
        "status": "graded",
        "ai": Grade(pooled=ai, highest=5),
        "unaided": Grade(pooled=unaided),
        "area_mm2": Areas(10, 9, 1, 0, None, 0),
        "made_with": [("model", 15_000)],
    }
    return GradedSession(patient=patient, session=name, **values | changes)


def joined(sessions, patients, **options):
    table = pd.DataFrame({"patient": list(patients), "surgery_date": "2020-06-01"})
    return coregrade.study(
        {"grades": options.pop("grades", {})}, table=table, service=lambda _: sessions, **options
    ).tables


def test_each_patient_gets_the_last_session_with_diagnosed_cancer_before_surgery():
    sessions = [
        *(
            session("a", f"a{year}", year, unaided=grade)
            for year, grade in ((2017, 1), (2018, 3), (2019, 0), (2021, 5))
        ),
        session("B", "missed", 2019, ai=0, unaided=2, in_training_data=True),
        session("c", "earlier", 2018, unaided=2),
        session("c", "failed", 2019, unaided=2, status="incomplete", area_mm2=None),
        *(session("d", name, unaided=2) for name in "xy"),
        session("e", "benign", 2019, ai=3, unaided=0),
        session("stranger", "s"),
    ]
    tables = joined(sessions, "abcdef")
    columns = ["patient", "session", "ai_grade", "ai_grade_high", "ai_grade_level", "pathologist_grade"]
    assert tables["analysed"][columns].to_numpy().tolist() == [
        ["a", "a2018", 2, 0, "2", 3],
        ["b", "missed", 0, 0, "0–1", 2],
    ]
    reasons = dict(zip(tables["listed"]["patient"], tables["listed"]["reason"], strict=True))
    expected = {
        "b": "training",
        "c": "(incomplete)",
        "d": "several",
        "e": "diagnosed",
        "f": "matches",
        "stranger": "not in",
    }
    assert reasons.keys() == expected.keys() and all(word in reasons[patient] for patient, word in expected.items())


def test_a_table_of_biopsies_gives_dates_and_grades():
    biopsies = pd.DataFrame(
        {
            "patient": "a",
            "session": ["x", "y"],
            "date": ["2019-05-01", "2018-01-01"],
            "pathologist_grade": ["4+3", "GG1"],
        }
    )
    (row,) = joined([session(None, "x"), session(None, "y")], "a", biopsies=biopsies, grades={"use": "highest"})[
        "analysed"
    ].to_dict("records")
    assert (row["session"], row["pathologist_grade"], row["ai_grade"]) == ("x", 3, 5)


@pytest.mark.parametrize("other", [("other", 15_000), ("model", 30_000)])
def test_a_study_uses_one_model_and_one_filter(other):
    with pytest.raises(InputError, match="one model and one filter"):
        joined([session("a", "x"), session("b", "y", made_with=[other])], "ab")


def test_psa_values_that_can_not_be_used_are_named():
    table = pd.DataFrame({"patient": list("abcd"), "surgery_date": ["2020-01-01"] * 3 + [None]})
    values = [
        ("a", 3, "<0.2"),
        ("a", 4, "<0.5"),
        ("a", 5, "0.3"),
        ("a", 6, ">1"),
        ("b", 3, "0.1"),
        ("b", 3, "4"),
        ("d", 3, "0"),
    ]
    psa = pd.DataFrame(
        [(who, f"2020-0{month}-01", value) for who, month, value in values], columns=["patient", "date", "psa"]
    )
    tables = coregrade.study(table=table, psa=psa).tables
    assert tables["analysed"][["time", "event"]].to_numpy().tolist() == [[pytest.approx(121 / 30.4375), 1]]
    assert [reason.split()[1] for reason in tables["listed"]["reason"]] == ["PSA", "patient", "surgery", "PSA"]


def test_from_slides_to_a_report_that_recovers_a_planted_hazard_ratio(tmp_path):
    """Two slides are graded, and 600 patients are each given a copy of one's result."""
    for name, pattern in (("low", Class.G3), ("high", Class.G4)):
        write_tiff(tmp_path / f"{name}.tiff", draw_core(2000, [Focus(pattern, 200, 1800)], seed=5)[0], 1.0)
    graded = coregrade.grade(tmp_path / "low.tiff", tmp_path / "high.tiff", out=tmp_path / "graded")
    rng, patients, psa = np.random.default_rng(0), [], []
    for number in range(600):
        saved = json.loads(graded[number % 2].report.with_name("session.json").read_text())
        (folder := tmp_path / f"results/S{number}").mkdir(parents=True)
        (folder / "session.json").write_text(json.dumps(saved | {"session": f"S{number}", "patient": f"P{number}"}))
        patients.append({"patient": f"P{number}", "surgery_date": date(2015, 1, 1)})
        psa += psa_rows(
            f"P{number}", date(2015, 1, 1), rng.exponential(4000 / 3 ** (number % 2)), rng.uniform(500, 4000), rng
        )
    (tmp_path / "patients.csv").write_text(csv_text(patients))
    (tmp_path / "psa.csv").write_text(csv_text(psa))
    (tmp_path / "study.toml").write_text(
        'table.file = "patients.csv"\npsa.file = "psa.csv"\ngrades.results = "results"'
    )

    done = coregrade.study(tmp_path / "study.toml", out=tmp_path / "report")
    (row,) = pd.read_csv(tmp_path / "report/tables/cox.csv").query("term == 'ai_grade_high'").itertuples()
    assert 2 < row.lower < 3 < row.upper < 4.5
    assert graded[0].slides[0].provenance.model_sha256[:12] in done.report.read_text()
    assert "g4_cribriform_mm2" not in set(done.tables["cox"]["term"])


def test_the_ai_is_compared_with_the_unaided_grade_on_the_same_patients(tmp_path):
    write_study(tmp_path, 200)
    table = pd.read_csv(tmp_path / "patients.csv").rename(columns={"Biopsy Gleason": "pathologist_grade"})
    table["signed_grade"], table.loc[:49, "pathologist_grade"] = table["ai_grade"], None
    (out := tmp_path / "out/figures").mkdir(parents=True)
    (out / "mine.svg").touch()
    tables = coregrade.study(table=table, psa=pd.read_csv(tmp_path / "psa.csv"), out=out.parent).tables
    sizes = tables["cox"].query("model == 'Per step'").set_index("term")["n"]
    assert sizes["ai_grade"] == sizes["pathologist_grade"] <= 150 < sizes["signed_grade"]
    index = tables["cox"].query("model == 'Per step'")["concordance"]
    assert tables["concordance"]["value"].tolist() == pytest.approx([*index[:2], index.iloc[0] - index.iloc[1]])
    assert tables["logistic"].query("method == 'Proportional odds' and term == 'g4_mm2'")["lower"].item() > 1

    coregrade.study(table=table[["patient", "age"]], out=out.parent)
    assert [file.name for file in out.iterdir()] == ["mine.svg"]


def test_the_service_keeps_three_grades_apart_and_reads_only_the_files_that_are_sent(lab):
    desk = Desk(lab, blinded=True, biopsy_date="2019-01-01")
    assert lab.call("POST", "/studies/grades", {"patients": ["p1"]})[0]["status"] == "blinded"
    desk.review = lab.call(
        "POST", f"{desk.path}/readings", {"specimens": AGREED | {"A": AGREED["A"] | {"gleason": "3+3"}}}
    )
    desk.slide = desk.review["slides"][0]
    desk.relabel("g5")
    desk.save(specimens=AGREED)
    desk.sign()
    (one,) = lab.call("POST", "/studies/grades", {"patients": ["p1"]})
    assert (one["unaided"]["pooled"], one["signed"]["pooled"], one["ai"]["pooled"]) == (
        1,
        5,
        desk.lab.call("GET", f"{desk.path}/result")["grade_group"],
    )

    def run(study, status=None):
        files = {"s.toml": study, "t.csv": "patient,age\nP1,60\nP2,70"}
        return lab.call(
            "POST",
            "/studies",
            {"files": {name: base64.b64encode(text.encode()).decode() for name, text in files.items()}},
            status,
        )

    assert "Patients analysed: 1<" in run('table.file = "t.csv"\n[grades]')["html"]
    assert "Send that too" in run(f'table.file = "{lab.deployment.data}/records.sqlite"', 422)
    assert "from the service" in run('table.file = "t.csv"\ngrades.results = "/"', 422)
