"""Scripts that the builder hands to Pyodide. CPython does not import them."""
