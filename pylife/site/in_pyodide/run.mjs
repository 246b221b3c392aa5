// node run.mjs PYODIDE_FOLDER JOB_FOLDER: runs precompile.py in Pyodide, on the job's files.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";

const [pyodideFolder, job] = process.argv.slice(2);

// Python keeps this thread busy, so another one ends the process if the builder is killed.
const WATCH_BUILDER = `setInterval(() => {
  try { process.kill(${process.ppid}, 0); } catch { process.kill(process.pid, "SIGKILL"); }
}, 200)`;
new Worker(WATCH_BUILDER, { eval: true }).unref();

try {
  const { loadPyodide } = await import(pathToFileURL(join(pyodideFolder, "pyodide.mjs")).href);
  const pyodide = await loadPyodide({
    indexURL: pyodideFolder,
    stdLibURL: join(job, "stdlib.zip"),
    env: { PYTHONHASHSEED: "0" },
  });
  pyodide.FS.writeFile("startup.py", readFileSync(join(job, "startup.py")));
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  const archive = new Uint8Array(readFileSync(join(job, "pylife.zip")));
  pyodide.unpackArchive(archive, "zip", { extractDir });
  pyodide.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf8"));
  for (const name of ["stdlib-compiled.zip", "pylife-compiled.zip", "problems.txt"]) {
    writeFileSync(join(job, name), pyodide.FS.readFile(name));
  }
} catch (error) {
  console.error(String(error).trim());
  process.exit(1);
}
