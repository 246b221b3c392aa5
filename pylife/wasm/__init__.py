"""From Python to WebAssembly, and the hosts that run it. Nothing here knows about Life.

functions in `language` ──translator──▶ encoding.Function ──encoding──▶ module ──▶ `host`
"""
