"""Work that a cluster's workers can import."""

import os


def spend(studio, _):
    """Spend a dollar, and say which process and which back ends did."""
    studio.budget.reserve(1)
    studio.budget.settle(1, 1)
    return os.getpid(), id(studio.crew)
