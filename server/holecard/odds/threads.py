"""How many threads NumPy's matrix products use."""

import os

_VARIABLES = (
    "OPENBLAS_NUM_THREADS",
    "OMP_NUM_THREADS",
    "MKL_NUM_THREADS",
    "VECLIB_MAXIMUM_THREADS",
)


def use_one_thread() -> None:
    """Call before NumPy is imported. Our products are small, and idle BLAS threads spin."""
    os.environ.update(dict.fromkeys(_VARIABLES, "1"))
