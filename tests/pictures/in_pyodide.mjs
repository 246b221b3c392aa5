// node in_pyodide.mjs PYODIDE_FOLDER CHECKOUT JOB: runs JOB/job.py with the browser's codecs.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [pyodideFolder, checkout, job] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(pyodideFolder, "pyodide.mjs")).href);
const { codec, loadPngDecoder } = await import(pathToFileURL(join(job, "codecs/index.js")).href);
await loadPngDecoder();

const pyodide = await loadPyodide({ indexURL: pyodideFolder });
pyodide.mountNodeFS("/checkout", checkout);
pyodide.mountNodeFS("/job", job);
pyodide.runPython("import sys; sys.path.append('/checkout'); sys.dont_write_bytecode = True");
pyodide.pyimport("pylife.formats.picture").use_bridge(codec);
try {
  pyodide.runPython(readFileSync(join(job, "job.py"), "utf8"));
} catch (error) {
  console.error(String(error)); // Left to Node, the report would quote all of Pyodide.
  process.exit(1);
}
