"""List every combination, and deal the units out to them one by one."""

from itertools import cycle, islice, product


def solve(sizes, total, one, grown, extra, new_copies, **_):
    levels = [range(int(size)) for size in sizes]
    treatments = list(product(*levels))
    dealt = list(islice(cycle(treatments), int(total)))
    levels[grown] = range(len(levels[grown]) + extra)
    return {
        "how_many": len(treatments),
        "replicates": dealt.count(treatments[0]),
        "at_level": sum(each[one] == 0 for each in dealt),
        "needed": len(list(product(*levels, range(new_copies)))),
    }
