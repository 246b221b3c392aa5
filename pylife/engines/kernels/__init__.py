"""A rule as bitwise operations on many cells at once, for HashLife's base case."""
