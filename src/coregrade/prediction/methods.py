"""A prediction model's methods paragraph."""

from coregrade.prediction.data import Data
from coregrade.prediction.performance import title_of
from coregrade.prediction.spec import Recipe


def methods_text(recipe: Recipe, data: Data) -> str:
    plan, (fewest, most) = recipe.validation, recipe.mrmr_features
    selection = {
        "lasso": "Predictors were selected by a LASSO, at the penalty with the least five-fold deviance.",
        "mrmr": f"Of mRMR's top {most} predictors, the subset of {fewest} or more with the best inner AUC was kept.",
        "screening": f"Predictors were kept whose own Firth model had p < {recipe.screening_p:g}.",
        "none": "",
    }
    shares = ", ".join(f"{share:.0%}" for share in plan.test_shares)
    validation = {
        "repeated": f"stratified {plan.folds}-fold cross-validation, repeated {plan.repeats} times",
        "leave_one_out": "leaving out each patient, and with him a random row of each other class",
        "splits": f"stratified splits that tested {shares} of the patients",
        "centre": "leaving out each centre in turn",
    }
    is_firth = recipe.locked == "firth"
    sentences = [
        "Patients with every predictor were analysed.",
        "A LASSO joined the features into a signature, whose weight was learned from out-of-fold scores."
        * bool(recipe.signature and is_firth),
        selection[recipe.selection] * bool(is_firth and recipe.predictors),
        "The locked model is Firth's logistic regression."
        if is_firth
        else "The locked model is a perceptron with nine tanh units.",
        f"It was compared with: {', '.join(map(title_of, recipe.compare))}." * bool(recipe.compare),
        f"Models were validated by {validation[plan.method]}.",
        "Scaling and selection were repeated inside each fold, and a patient's rows stayed together.",
        "Each learner was tuned by an inner three-fold cross-validation."
        * bool(plan.nested and (recipe.compare or not is_firth)),
        "AUCs have DeLong's intervals and paired tests, on placements averaged over the repeats.",
        "Thresholds apply to each patient's mean risk, with exact intervals." * data.is_binary,
        f"Optimism is from {recipe.optimism_resamples} bootstrap resamples of the whole procedure."
        * bool(data.is_binary and recipe.optimism_resamples),
        f"The random seed was {recipe.seed}.",
    ]
    return " ".join(filter(None, sentences))
