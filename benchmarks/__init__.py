"""The benchmark: the shipped site in real Chromium, against Golly on the same machine.

sections/   one table of figures each, with its targets
pages/      what runs in the browser's pages
probes/     what runs under Pyodide, in the applet's own worker
"""
