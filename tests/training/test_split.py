from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from coregrade.annotations.example import Example
from coregrade.errors import InputError
from coregrade.training.recipe import make_recipe
from coregrade.training.split import split_examples


def split(rows, leave_out=(), same_content=False, **settings):
    examples = [Example(Path(f"{n}.svs"), "lab", patient, columns=columns) for n, (patient, columns) in enumerate(rows)]
    fingerprints = {example.image: "x" if same_content else example.image.name for example in examples}
    return [
        [example.patient for example in side]
        for side in split_examples(examples, fingerprints, leave_out, make_recipe(**settings))
    ]


@given(st.lists(st.sampled_from("ABCDEFGHIJKL"), min_size=1, max_size=40), st.integers(0, 99))
def test_a_random_split_keeps_each_patient_on_one_side(patients, seed):
    training, held_out = split([(patient, {}) for patient in patients], seed=seed, validation_share=0.25)
    assert not set(training) & set(held_out)
    assert (sorted(training + held_out), len(set(held_out))) == (sorted(patients), len(set(patients)) // 4)


def test_rules_and_the_split_column_both_hold_out():
    rows = [("A", {"fold": "0.0"}), ("B", {"fold": "1"}), ("C", {"fold": "1", "split": "Test"})]
    assert split(rows, ["Fold=0"]) == [["B"], ["A", "C"]]


@pytest.mark.parametrize(
    ("rows", "options", "cause"),
    [
        (
            [("A", {"split": "train"}), ("a", {"split": "test"})],
            {},
            "both sides of the split: 0.svs is trained on, and 1.svs",
        ),
        (
            [("A", {}), ("B", {"split": "val"})],
            {"same_content": True},
            "1.svs is held out, but is the same slide as 0.svs",
        ),
        ([("A", {"fold": "1"})], {"leave_out": ["fold=2"]}, "matches no row"),
        ([("A", {"split": "later"})], {}, "0.svs has the split 'later'"),
        ([("A", {})], {"stepz": 1}, "setting stepz is invalid"),
    ],
)
def test_a_leaky_or_mistyped_split_is_refused(rows, options, cause):
    with pytest.raises(InputError, match=cause):
        split(rows, **options)
