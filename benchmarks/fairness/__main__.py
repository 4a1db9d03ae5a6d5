"""Run from the top of the checkout: `python -m benchmarks.fairness [ID ...] [--variants N]`."""

from benchmarks.fairness.command import main

if __name__ == "__main__":
    main()
