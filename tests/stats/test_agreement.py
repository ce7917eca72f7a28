import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import cohen_kappa_score, roc_auc_score

from coregrade.stats import agreement
from coregrade.stats.bootstrap import Estimate, resampled
from coregrade.stats.discrimination import weighted_auc

# Table 4 of Sandeman et al. 2022, transposed so that rows are the pathologist's group.
TABLE_4 = np.array(
    [
        [104, 3, 1, 1, 0, 0],
        [2, 61, 19, 2, 0, 0],
        [0, 19, 58, 21, 0, 1],
        [0, 1, 2, 10, 2, 1],
        [0, 1, 3, 12, 2, 4],
        [0, 0, 0, 22, 14, 25],
    ]
).T


def test_the_papers_confusion_matrix_gives_its_published_figures():
    assert (agreement.kappa(TABLE_4, "linear"), agreement.kappa(TABLE_4, "quadratic")) == pytest.approx(
        (0.762, 0.882), abs=5e-4
    )
    group_3 = agreement.predictive_values(agreement.two_by_two(TABLE_4, [0, 1, 2, 4, 5], [3]))
    assert list(group_3.values()) == pytest.approx([0.15, 0.98, 0.63, 0.85], abs=0.006)
    cancer_only = agreement.two_by_two(TABLE_4, [1, 2], [3, 4, 5])
    assert agreement.predictive_values(cancer_only)["sensitivity"] == pytest.approx(0.79, abs=0.006)


@given(st.lists(st.tuples(st.integers(0, 5), st.integers(0, 5)), max_size=40), st.sampled_from(["linear", "quadratic"]))
def test_kappa_agrees_with_scikit_learn(pairs, weights):
    truth, called = np.array([(0, 0), (5, 5), *pairs]).T
    expected = cohen_kappa_score(truth, called, labels=range(6), weights=weights)
    assert agreement.kappa(agreement.confusion(truth, called, 6), weights) == pytest.approx(expected)


@given(st.lists(st.tuples(st.booleans(), st.integers(0, 4), st.integers(0, 3)), max_size=30))
def test_auc_agrees_with_scikit_learn_under_ties_and_weights(rows):
    positive, score, weights = np.array([(0, 1, 1), (1, 2, 1), *rows]).T
    assert weighted_auc(positive > 0, score)(weights) == pytest.approx(
        roc_auc_score(positive, score, sample_weight=weights)
    )


def test_copies_of_a_patients_slides_do_not_narrow_the_interval():
    def interval(copies):
        hits = np.repeat(np.arange(100) % 2, copies)
        return Estimate.of(
            resampled(np.repeat(np.arange(100), copies), lambda weights: np.average(hits, weights=weights))
        )

    assert interval(1) == interval(5)
    assert (interval(1).lower, interval(1).upper) == pytest.approx((0.402, 0.598), abs=0.015)
