"""A rule as operations on many cells at once, for HashLife's base case.

`families` turns a rule into its `Logic`: a `circuit`, or for a large table a decision tree. From a
circuit, `integers` makes the Python store's kernel, and `simd` the code for the module's.
"""

from pylife.engines.kernels.families import logic_of, logic_without_marks
from pylife.engines.kernels.logic import Logic

__all__ = ["Logic", "logic_of", "logic_without_marks"]
