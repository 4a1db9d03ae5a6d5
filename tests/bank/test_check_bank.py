"""Every exercise and ready quiz of the bank passes its own check."""

import pytest

import statquiz
from docs.gallery import FOLDER, gallery
from statquiz.authoring.library import BANK, Library

SYLLABUS = """
set-operations sample-space sigma-field axioms countable-additivity equally-likely addition-rule
complement multiplication-rule marginals conditional total-probability bayes-rule independence
independence-kinds reliability conditioning-puzzles pmf cdf density expectation linearity variance
bernoulli binomial geometric discrete-uniform exponential normal distribution-parameters covariance
iterated-expectation total-variance buffon-needle map-estimate map-error normal-kernel
normal-posterior lms-estimate mean-median sample-sd percentile standard-units empirical-rule
chebyshev estimand-estimator statistic-parameter sampling-design reweighting iid unbiasedness
german-tank sampling-distribution precision-drivers se-mean se-proportion large-numbers
wlln-sample-size clt-conditions clt-probability clt-inverse binomial-normal critical-value
ci-mean-z ci-mean-t ci-proportion ci-meaning ci-coverage ci-decision sample-size bootstrap-resample
bootstrap-count bootstrap-se bootstrap-ci bootstrap-code bootstrap-fails hypotheses-statistic tvd
p-value p-value-meaning benford permutation-test causal-claim precision-recall knn correlation
residuals variance-split bootstrap-regression
variable-types measurement-levels study-parts treatments design-types confounding frequency-table
bar-chart stem-dot-plot histogram shape box-plot compare-groups segmented-bars scatterplot
tree-venn arrangements committees partitions poisson hypergeometric negative-binomial uniform
test-setup test-conditions z-test-mean t-test-mean z-test-proportion paired-t difference-law
two-means-z two-means-t two-means-ci pooled-sd two-props-test two-props-ci difference-claim
choose-procedure error-types power power-drivers power-n chi-f-laws goodness-of-fit expected-counts
chi-independence chi-homogeneity variance-test anova-setup anova-table bonferroni two-variances
read-line slope-test slope-ci r-test prediction-band residual-plots influence multiple-fit
adjusted-r2 logistic holdout joint-density conditional-density derived-density convolution
transforms random-sum bernoulli-process poisson-process merge-split random-incidence markov-steps
markov-classes steady-state absorption
filter-rows group-summaries missing-values derived-columns two-way-counts clean-data join-tables
"""


@pytest.mark.parametrize("id", Library(BANK).paths)
def test_the_exercise_has_no_fault_and_is_proven(id):
    is_lab = Library(BANK).files(id).topic == "labs"  # Its frames take ten times as long to draw.
    (checked,) = statquiz.check(id, course=BANK, variants=25 if is_lab else 100)
    assert [str(finding) for finding in checked.findings] == []
    assert Library(BANK).files(id).solution


@pytest.mark.parametrize(
    "path", sorted((BANK / "exercises" / "quizzes").iterdir()), ids=lambda p: p.stem
)
def test_a_ready_quiz_builds_in_a_new_course(path, tmp_path):
    statquiz.init(tmp_path)
    quiz = tmp_path / path.relative_to(BANK)
    assert statquiz.build(quiz, versions=5, out=tmp_path / "week1").papers == 5


def test_the_skills_are_those_of_the_syllabus():
    skills = {skill for each in statquiz.list(course=BANK) for skill in each.skills}
    assert skills == set(SYLLABUS.split())


@pytest.mark.parametrize(
    ("query", "id"),
    [("bayesian", "map-error"), ("tvd", "total-variation"), ("host", "switch-or-stay")],
)
def test_the_bank_is_searched_by_topic_skill_and_word(query, id):
    found = [each.id for each in statquiz.list(query, course=BANK)]
    assert id in found
    assert len(found) < 10


def test_the_gallery_is_up_to_date():
    pages = {path.name: path.read_text("utf-8") for path in FOLDER.iterdir()}
    assert pages == gallery(), "Run `python -m docs.gallery`."
