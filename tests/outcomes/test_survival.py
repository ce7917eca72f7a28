import csv
import io

import numpy as np
import openpyxl
import pytest

from coregrade.errors import InputError
from coregrade.outcomes.spec import Column
from coregrade.outcomes.survival import Question, run_survival


@pytest.fixture
def rows():
    rng = np.random.default_rng(1)
    marker = rng.normal(5, 1, 120).round(2)
    days = rng.exponential(2000 / np.exp(0.7 * (marker - 5))).round()
    body = zip(
        range(120),
        days.astype(int),
        rng.choice(["yes", "no"], 120),
        marker,
        rng.choice(["3+3", "3+4", "4+5"], 120),
        strict=True,
    )
    return [["Patient", "Days", "Event", "Märker", "Gleason"], *([str(cell) for cell in row] for row in body)]


def run(tmp_path, rows, *covariates, separator=",", encoding="utf-8"):
    csv.writer(text := io.StringIO(), delimiter=separator).writerows(rows)
    (tmp_path / "t.csv").write_bytes(text.getvalue().encode(encoding))
    return fit(tmp_path / "t.csv", *covariates)


def fit(file, *covariates):
    return run_survival(
        file, Question(Column(column="Days"), Column(column="Event"), covariates or ["Märker", "Gleason"])
    )


def test_a_table_as_people_save_it_gives_the_same_numbers(tmp_path, rows):
    clean = run(tmp_path, rows)[1]
    assert [term["unit"] for term in clean["cox"]] == ["per unit", "per grade group"]
    commas = [["Export of 2020"], [], *([cell.replace(".", ",").upper() for cell in row] for row in rows), [""] * 5]
    for separator, encoding in ((";", "cp1252"), ("\t", "utf-16"), (",", "utf-8-sig")):
        assert run(tmp_path, commas, separator=separator, encoding=encoding)[1] == clean
    book = openpyxl.Workbook()
    for row in [rows[0], *([int(row[0]), int(row[1]), row[2] == "yes", float(row[3]), row[4]] for row in rows[1:])]:
        book.active.append(row)
    book.save(tmp_path / "t.xlsx")
    assert fit(tmp_path / "t.xlsx")[1] == clean


@pytest.mark.parametrize(
    ("column", "changed", "value", "message"),
    [
        (2, slice(1, None), "no", "Event shows no event"),
        (2, slice(5, 6), "2", "line 6: Event is '2'"),
        (1, slice(5, 6), "-3", "line 6: Days is '-3', which is negative"),
        (3, slice(1, None), "7", "Märker is the same for all"),
        (3, slice(5, 6), "4.5o", "line 6: Märker is '4.5o'"),
        (4, slice(5, 6), "7", "line 6: Gleason is '7'"),
        (0, slice(5, 6), "1", "patient 1 is on line 3 too"),
    ],
)
def test_bad_data_is_refused_by_its_column(tmp_path, rows, column, changed, value, message):
    for row in rows[changed]:
        row[column] = value
    with pytest.raises(InputError, match=message):
        run(tmp_path, rows)


def test_a_covariate_that_repeats_another_is_named(tmp_path, rows):
    doubled = [[*rows[0], "Twice"], *([*row, str(2 * float(row[3]))] for row in rows[1:])]
    with pytest.raises(InputError, match="Twice follows from"):
        run(tmp_path, doubled, "Märker", "Twice")


def test_separation_is_named_and_gets_firth_s_estimate(tmp_path, rows):
    marked = [[*rows[0], "Never"], *([*row, str(int(row[2] == "no" and int(row[0]) < 30))] for row in rows[1:])]
    summary = run(tmp_path, marked, "Märker", "Never")[1]
    assert summary["method"] == "Firth's Cox"
    assert "since Never separates" in summary["warnings"][0]
    assert 0 < summary["cox"][1]["lower"] < summary["cox"][1]["hr"] < summary["cox"][1]["upper"] < 1


def test_missing_values_are_counted_and_text_stays_text(tmp_path, rows):
    rows[1][3], rows[2][1], rows[3][0], rows[3][3] = "NA", "[Not Available]", "=cmd()", "<0.1"
    levels = ["<script>$x^$", "=1+1"]
    labelled = [[*rows[0], "Site"], *([*row, levels[int(row[1][-1] in "13579")]] for row in rows[1:])]
    document, summary = run(tmp_path, labelled, "Märker", "Site")
    assert (summary["n"], summary["left_out"]) == (118, {"Märker is missing": 1, "Days is missing": 1})
    files = document.files()
    assert not any(b"<script>" in content for name, content in files.items() if not name.endswith(".csv"))
    cells = [
        cell
        for name in files
        if name.endswith(".csv")
        for row in csv.reader(files[name].decode().splitlines())
        for cell in row
    ]
    assert "'=cmd()" in cells and not any(cell.startswith("=") for cell in cells)
