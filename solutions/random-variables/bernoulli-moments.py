"""Write each moment out from its definition, without simplifying."""


def solve(win, loss, n, **_):
    mean = f"({win}p - {loss}(1 - p))"
    return {
        "payoff": mean,
        "spread": f"p({win} - {mean})^2 + (1 - p)(-{loss} - {mean})^2",
        "average": f"sqrt({n}(p(1 - p)^2 + (1 - p)p^2))/{n}",
    }
