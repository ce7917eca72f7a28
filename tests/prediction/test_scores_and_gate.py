import json

from typer.testing import CliRunner

from coregrade.cli.app import app
from coregrade.outcomes.spec import Source
from coregrade.prediction.gate import run_gate
from coregrade.prediction.rules import Gate
from coregrade.prediction.scoring import score_table
from tests.service.test_review import AGREED, Desk

CHIMERA = {
    "missing": "x",
    "columns": {
        "psa": "pre_operative_PSA",
        "prostatectomy_gleason": {"primary": "primary_gleason", "secondary": "secondary_gleason"},
        "margin": "positive_surgical_margins",
        "svi": "invasion_seminal_vesicles",
        "epe": "capsular_penetration",
        "nodes": "positive_lymph_nodes",
    },
}


def findings(file, second=None, **gate):
    document = run_gate(Gate(**gate), {"table": file, **({"second": second} if second else {})})
    return document.table("by-row"), document.table("clean")


def test_the_score_command_goes_on_past_a_bad_row(tmp_path):
    (tmp_path / "t.csv").write_text(
        "Patient;Age;PSA;Gleason;cT stage;Positive cores;Total cores\n"
        "P1;60;6,5;3+3;cT1c;2;12\nP2;60;high;3+4;T2a;2;12\n"
        "P3;70;>20;7 (3+4);T2a;13;12\n"
    )
    lines = CliRunner().invoke(app, ["risk", "score", str(tmp_path / "t.csv"), "--json"]).stdout.splitlines()
    first, second, third = map(json.loads, lines)
    assert first.items() >= {"patient": "P1", "damico": "low", "cpg": 1, "capra": 2, "nccn": "low"}.items()
    assert second["damico"] is None and "'high'" in second["reasons"]["damico"]
    assert (third["damico"], third["reasons"]["capra"]) == ("high", "there are more positive cores than cores")


def test_capra_s_on_chimera(data):
    rows = list(score_table(data / "cohorts/chimera_task1.csv", Source(**CHIMERA)))
    assert rows[0]["capra_s"] == 1 + 1 + 2 + 2 + 1 + 1
    assert sum(row["capra_s"] is not None and not row["notes"] for row in rows) == 40
    assert [row["reasons"]["capra_s"] for row in rows if row["capra_s"] is None] == ["epe is missing"] * 4


def test_the_gate_finds_chimera_s_contradictory_grades(data):
    grade = CHIMERA["columns"]["prostatectomy_gleason"] | {"column": "ISUP"}
    found, clean = findings(data / "cohorts/chimera_task1.csv", table={"columns": {"prostatectomy_gleason": grade}})
    assert ([one["rule"] for one in found], len(clean)) == (["consistency"] * 3, 92)


def test_the_gate_finds_pi_cai_s_densities(data):
    source = {"columns": {"psa_density": "psad", "age": "patient_age"}, "repeats": "keep"}
    found, _ = findings(data / "cohorts/picai_marksheet.csv", table=source)
    assert sum(one["variable"] == "psa_density" for one in found) == 15


def test_each_rule_names_its_row(tmp_path):
    header = "patient,age,psa,ct_stage,pt_stage,psa_date,biopsy_date,side,change\n"
    rows = {
        "clean": "40,500,T2a,T3a,2020-01-01,2020-01-31,left,-1.5",
        "completeness": ",5,T2a,,,,,",
        "validity": "60,5,T9,,,,,",
        "range": "39,5,T2a,,,,,",
        "integrity": "60,5,T2a,,,,up,",
        "staging": "60,5,T3a,T2c,,,,",
        "timeliness": "60,5,T2a,,2020-01-01,2020-02-01,,",
        "accuracy": "60,5,T2a,,,,,",
    }
    text = header + "\n".join(f"{name},{cells}" for name, cells in rows.items())
    (tmp_path / "a.csv").write_text(text)
    (tmp_path / "b.csv").write_text(
        text.replace("accuracy,60,5", "accuracy,60,6").replace("500", "500.0").replace("T2a", "cT2A")
    )
    rules = {"table": {"columns": {"side": "side"}}, "allowed": {"side": ["left", "right"]}}
    found, clean = findings(tmp_path / "a.csv", tmp_path / "b.csv", **rules)
    assert [(one["patient"], one["rule"]) for one in found] == [(name, name) for name in list(rows)[1:]]
    assert [row["patient"] for row in clean] == ["clean", "staging"]
    assert len(findings(tmp_path / "a.csv", ranges={"age": (30, 90)}, max_days={"psa_date": 31})[1]) == 6
    assert (
        CliRunner().invoke(app, ["cohort", "check", str(tmp_path / "a.csv"), "--out", tmp_path / "out"]).exit_code == 1
    )
    assert ",left,-1.5" in (tmp_path / "out/tables/clean.csv").read_text()


def test_a_report_has_the_risk_groups_of_its_highest_signed_grade(lab):
    desk = Desk(lab, psa=12, age=66, ct_stage="cT2A")
    assert desk.review["report"]["risk"] == {}
    desk.save(specimens=AGREED | {"A": AGREED["A"] | {"gleason": "4+3"}})
    expected = {
        "D'Amico": "Intermediate",
        "Cambridge group": "3",
        "NCCN 2026": "Unfavourable intermediate",
        "CAPRA": "6",
    }
    assert desk.sign()["report"]["risk"] == expected
    lab.call("PATCH", desk.path, {"psa": 50})
    assert desk.reload()["report"]["risk"] == expected
    assert "Unfavourable intermediate" in desk.pdf()
