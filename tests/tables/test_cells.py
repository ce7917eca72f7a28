from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from coregrade.tables.cells import Bounded, Spelling


@pytest.mark.parametrize(
    ("text", "others", "expected"),
    [
        ("< 0,1", [], Bounded(0.1, "<")),
        ("≥100", [], Bounded(100, ">")),
        ("0,125", [], Bounded(0.125)),
        ("1,234.5", [], Bounded(1234.5)),
        ("1.234,5", [], Bounded(1234.5)),
        ("1 234", [], Bounded(1234)),
        ("1,234", ["3.5"], Bounded(1234)),
        ("1,234", ["3,5"], Bounded(1.234)),
        ("1.234", ["3,5"], Bounded(1234)),
        ("1.234", [], Bounded(1.234)),
    ],
)
def test_numbers(text, others, expected):
    assert Spelling.shown_by([text, *others]).number(text) == expected


@pytest.mark.parametrize("text", ["1,234", "1,2,3", "inf", "3+4", "1e999", ""])
def test_a_number_that_is_ambiguous_or_none_is_refused(text):
    with pytest.raises(ValueError, match=r"may be|not a number"):
        Spelling().number(text)


@given(st.dates(date(1990, 1, 1), date(2025, 1, 1)))
def test_any_spelling_of_a_date_is_read_once_its_table_shows_the_order(day):
    for form in (
        "%Y-%m-%d",
        "%Y-%m-%dT09:30:00",
        "%Y%m%d",
        "%d/%m/%Y",
        "%m/%d/%y",
        "%d.%m.%Y",
        "%d-%b-%Y",
        "%B %d, %Y",
    ):
        assert Spelling.shown_by([day.strftime(form), date(2020, 1, 25).strftime(form)]).date(day.strftime(form)) == day


@pytest.mark.parametrize(
    ("text", "others"),
    [
        ("01/02/2024", []),
        ("01/02/2024", ["13/01/2024", "01/13/2024"]),
        ("March 2020", []),
        ("31/02/2020", []),
        ("44000", []),
    ],
)
def test_a_date_is_never_guessed(text, others):
    with pytest.raises(ValueError, match=r"may be|not a whole date"):
        Spelling.shown_by([text, *others]).date(text)
