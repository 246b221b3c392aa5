"""A rule as operations on many cells at once, for HashLife's base case.

family ──families──▶ Logic: circuits ──integers──▶ a function of Python integers
                                     ──simd──────▶ WebAssembly
                        or a decision tree, for a table that no small circuit does
"""

from pylife.engines.kernels.families import logic_of, logic_without_marks
from pylife.engines.kernels.logic import Logic

__all__ = ["Logic", "logic_of", "logic_without_marks"]
