"""Read each study's kind from its wording."""


def solve(studies, tails, stated, drafts, **_):
    shares = [each["rest"].startswith("%") for each in studies]
    return {
        "alternative": [
            f"{'share' if share else 'mean'}_{tail}"
            for share, tail in zip(shares, tails, strict=True)
        ],
        "null_value": [
            value / 100 if share else value for share, value in zip(shares, stated, strict=True)
        ],
        "flaw": list(drafts),
    }
