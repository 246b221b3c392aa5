// Pyodide as its npm package has it, up to its first answer.

import { loadPyodide } from "/stock/pyodide.mjs";

postMessage((await loadPyodide()).runPython("1 + 1"));
