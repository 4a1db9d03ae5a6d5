"""Read the numbers off the printed table, as a student does."""


def solve(printout, alpha, **_):
    first, second = (line.split() for line in printout.splitlines()[1:3])
    groups = int(first[1]) + 1
    return {
        "design": [groups, int(second[1]) + groups],
        "pooled": float(second[3]) ** 0.5,
        "share": float(first[2]) / (float(first[2]) + float(second[2])),
        "conclusion": "reject" if float(first[5]) < alpha else "keep",
    }
