import csv

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from coregrade.errors import InputError
from coregrade.tables import reader
from coregrade.tables.reader import read_table
from coregrade.tables.writer import csv_text


def read(tmp_path, content, encoding="utf-8"):
    (tmp_path / "t.csv").write_bytes(content.encode(encoding))
    return read_table(tmp_path / "t.csv", ["slide", "mpp"], {"slide": ["file"]})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "content",
    [
        "slide,mpp\nä 1.svs,0.25\n",
        "Slide;MPP\r\nä 1.svs;0,25\r\n",
        "slide\tmpp\t\nä 1.svs\t0.25\t\n\t\t\n",
        'Biopsies, January\n\n SLIDE , mpp\n\n"ä 1.svs", 0.25\n',
        "sep=;\nFile;mpp\nä 1.svs;.25",
        "slide,mpp\nä 1.svs,2.5E-01\nslide,mpp\n",
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(tmp_path, content, encoding):
    (row,) = read(tmp_path, content, encoding)
    assert (row.text("slide"), row.number("mpp")) == ("ä 1.svs", 0.25)


def test_xlsx_is_found_on_any_sheet_and_keeps_whole_numbers_whole(tmp_path):
    book = openpyxl.Workbook()
    for row in (["A title"], [], ["Slide", "mpp"], [17.0, 0.5]):
        (book["Data"] if "Data" in book else book.create_sheet("Data")).append(row)
    book.save(tmp_path / "t.xlsx")
    (row,) = read_table(tmp_path / "t.xlsx", ["slide", "mpp"])
    assert (row.text("slide"), row.number("mpp"), row.line) == ("17", 0.5, 4)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("slide,size\na,1\n", "no column named mpp"),
        ("slide,mpp\n", "no rows"),
        ("slide,mpp\na,0,25\n", "line 2: there are more values than columns"),
        ("slide,mpp,MPP\na,1,2\n", "more than one column named mpp"),
        ("slide,mpp\na,fine\n", "line 2: the mpp is 'fine'"),
        ('slide,mpp\n"a,1\nb,1\n', "line 2: a quote is never closed"),
        ("", "no column named slide"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(tmp_path, content, cause):
    with pytest.raises(InputError, match=cause):
        [row.number("mpp") for row in read(tmp_path, content)]


def test_a_table_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(reader, "MAX_ROWS", 3)
    with pytest.raises(InputError, match="limit of 3 rows"):
        read(tmp_path, "slide,mpp\n" + "a,1\n" * 9)


@given(st.text("ab ,;\t|\"'", min_size=1, max_size=12).filter(str.strip), st.sampled_from(",;\t"))
def test_any_quoted_text_comes_back(tmp_path_factory, text, separator):
    path = tmp_path_factory.mktemp("table") / "t.csv"
    with path.open("w", newline="") as file:
        csv.writer(file, delimiter=separator).writerows([["slide", "mpp"], [text, 1]])
    assert [row.text("slide") for row in read_table(path, ["slide", "mpp"])] == [text.strip()]


def test_written_text_never_runs_as_a_formula():
    assert csv_text([{"a": "=1+1", "b": " @x", "c": -1.5, "d": None}]).splitlines()[1] == "'=1+1,' @x,-1.5,"
