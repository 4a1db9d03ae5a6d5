"""Reference answers for probability and statistics, as pure functions.

Everything in `__all__` can be used in an exercise's formulas. Where courses rightly differ, a
function takes the convention as a keyword-only argument: see `statref.conventions`.

To add a topic, write a module with its own `__all__` and name it in the three lists here. A
module must not share its name with a function, which would hide it.
"""

from statref import (
    anova_display,
    binomial,
    classifiers,
    conditioning,
    count_laws,
    critical_values,
    events,
    group_tests,
    holdout,
    hypotheses,
    intervals,
    least_squares,
    limits,
    line_resampling,
    markov_chains,
    mean_tests,
    median_comparisons,
    moments,
    monte_carlo,
    normal,
    permutations,
    posteriors,
    printed_tests,
    proportion_tests,
    r_summaries,
    resampling,
    sample_sizes,
    sampling_laws,
    simulated,
    standard_errors,
    summaries,
    waiting,
)
from statref.anova_display import *  # noqa: F403
from statref.binomial import *  # noqa: F403
from statref.classifiers import *  # noqa: F403
from statref.conditioning import *  # noqa: F403
from statref.count_laws import *  # noqa: F403
from statref.critical_values import *  # noqa: F403
from statref.events import *  # noqa: F403
from statref.group_tests import *  # noqa: F403
from statref.holdout import *  # noqa: F403
from statref.hypotheses import *  # noqa: F403
from statref.intervals import *  # noqa: F403
from statref.least_squares import *  # noqa: F403
from statref.limits import *  # noqa: F403
from statref.line_resampling import *  # noqa: F403
from statref.markov_chains import *  # noqa: F403
from statref.mean_tests import *  # noqa: F403
from statref.median_comparisons import *  # noqa: F403
from statref.moments import *  # noqa: F403
from statref.monte_carlo import *  # noqa: F403
from statref.normal import *  # noqa: F403
from statref.permutations import *  # noqa: F403
from statref.posteriors import *  # noqa: F403
from statref.printed_tests import *  # noqa: F403
from statref.proportion_tests import *  # noqa: F403
from statref.r_summaries import *  # noqa: F403
from statref.resampling import *  # noqa: F403
from statref.sample_sizes import *  # noqa: F403
from statref.sampling_laws import *  # noqa: F403
from statref.simulated import Simulated as Simulated
from statref.standard_errors import *  # noqa: F403
from statref.summaries import *  # noqa: F403
from statref.waiting import *  # noqa: F403

# Type checkers follow `+=` of a module's `__all__`, but not a loop over modules.
__all__: list[str] = []
__all__ += anova_display.__all__
__all__ += binomial.__all__
__all__ += classifiers.__all__
__all__ += conditioning.__all__
__all__ += count_laws.__all__
__all__ += critical_values.__all__
__all__ += events.__all__
__all__ += group_tests.__all__
__all__ += holdout.__all__
__all__ += hypotheses.__all__
__all__ += intervals.__all__
__all__ += least_squares.__all__
__all__ += limits.__all__
__all__ += line_resampling.__all__
__all__ += markov_chains.__all__
__all__ += mean_tests.__all__
__all__ += median_comparisons.__all__
__all__ += moments.__all__
__all__ += monte_carlo.__all__
__all__ += normal.__all__
__all__ += permutations.__all__
__all__ += posteriors.__all__
__all__ += printed_tests.__all__
__all__ += proportion_tests.__all__
__all__ += r_summaries.__all__
__all__ += resampling.__all__
__all__ += sample_sizes.__all__
__all__ += sampling_laws.__all__
__all__ += standard_errors.__all__
__all__ += summaries.__all__
__all__ += waiting.__all__

#: The functions whose results are, or hold, `Simulated` values.
SIMULATORS: frozenset[str] = simulated.simulator_names()
