"""Whole boards of bits, run a gate at a time: for Larger than Life, and for bounded grids.

    rule ──circuits──▶ gates ──program──▶ instructions ──stepper──▶ a machine

Each instruction works on every cell of a board. `integer_machine` runs it on Python's integers,
and `wasm_machine` on SIMD vectors. `engine` covers the live regions of the plane with such boards.
"""
