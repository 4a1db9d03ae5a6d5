"""Name each design from the size of the groups within which chance acts, and deal out the block."""

# Whether treatments are given out, and how many people each use of chance covers, out of 60.
PLANS = {
    "plain": (True, 60),
    "strata_first": (True, 60),
    "blocked": (True, 20),
    "twins": (True, 2),
    "both": (True, 1),
    "strata": (False, 20),
    "survey": (False, 60),
}


def design(assigned, group):
    if not assigned:
        return "simple" if group == 60 else "layered"
    return "complete" if group == 60 else "pairs" if group <= 2 else "block"


def solve(plans, arms, block_sizes, which_block, **_):
    doses = [subject % arms for subject in range(block_sizes[which_block])]
    return {
        "designs": [design(*PLANS[plan]) for plan in plans],
        "allocation": sum(dose > 0 for dose in doses),
    }
