import itertools

from pytest import approx

from statref import bayes, total_probability


def test_worked_examples():
    assert bayes([0.01, 0.99], [0.9, 0.05])[0] == approx(0.1538461538)
    assert bayes([0.5, 0.3, 0.2], [0.1, 0.2, 0.4])[0] == approx(0.2631578947)


def test_against_every_deal_of_two_cards():
    deals = [(a < 13, b < 13) for a, b in itertools.permutations(range(52), 2)]
    second_is_heart = [first for first, second in deals if second]
    priors, likelihoods = [13 / 52, 39 / 52], [12 / 51, 13 / 51]
    assert total_probability(priors, likelihoods) == approx(len(second_is_heart) / len(deals))
    share = sum(second_is_heart) / len(second_is_heart)
    assert share == approx(0.2352941176)
    assert bayes(priors, likelihoods) == approx((share, 1 - share))


def test_rounded_priors_and_float_noise_are_accepted():
    assert bayes([0.33] * 3, [0.1, 0.1, 0.2]) == approx((0.25, 0.25, 0.5))
    assert bayes([0.9, 0.1, 1 - 0.9 - 0.1], [1, 1, 1])[2] == 0
