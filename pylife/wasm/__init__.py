"""From Python to WebAssembly, and the hosts that run it."""
