import csv
import re
import shutil


def test_a_report_is_self_contained_and_words_group_0_with_care(graded):
    page = graded.report.read_text()
    assert all(target.startswith("data:image/") for target in re.findall(r'(?:src|href)="([^"]*)"', page))
    assert page.count("For research use") == 1
    for words in (
        f"Grade group {graded.grade_group} ({graded.gleason})",
        "No cancer above the filter",
        "not assessed",
        "Close-up of finding 1",
    ):
        assert words in page


def test_users_text_stays_text_in_pages_paths_and_spreadsheets(grade, slides, tmp_path):
    shutil.copy(slides / "cancer.tiff", tmp_path / "<b>{{7*7}}.tiff")
    (tmp_path / "m.csv").write_text(
        "patient,session,slide,specimen,site\n=1+1,../<script>,<b>{{7*7}}.tiff,<u>,<script>\n"
    )
    session = grade(tmp_path / "m.csv")
    page = session.report.read_text()
    assert "&lt;b&gt;{{7*7}}.tiff" in page and "<script>" not in page and "<u>" not in page
    assert session.report.parent.parent == tmp_path / "out"
    (row,) = csv.DictReader((tmp_path / "out/sessions.csv").read_text().splitlines())
    assert (row["patient"], row["session"], row["g4_cribriform_mm2"]) == ("'=1+1", "../<script>", "")


def test_the_table_lists_sessions_of_every_run_and_gives_no_areas_without_a_grade(grade, slides, tmp_path):
    grade(slides / "benign.tiff")
    grade(slides / "benign.tiff", tmp_path / "lost.svs", session="partial")
    rows = csv.DictReader((tmp_path / "out/sessions.csv").read_text().splitlines())
    assert [(row["session"], row["status"], row["grade_group"], row["g3_mm2"]) for row in rows] == [
        ("benign", "graded", "0", "0.0"),
        ("partial", "incomplete", "", ""),
    ]
