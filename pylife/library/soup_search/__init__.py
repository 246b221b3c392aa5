"""The census of many hash soups.

`batch` counts a run of them into a `Haul`, and hauls add up, in any order, to the same result.
`schedule` hands the batches out, and `haul_file` stores a haul so that a search can carry on.
"""
