// build.js is written by the builder (pylife/site/assemble.py), beside the copied static files.

/** The folder that holds index.html and catalog/. */
export const siteRoot: URL;
/** The folder of Pyodide's files. */
export const pyodideRoot: URL;
/** The folder of this build's packs of Python modules. */
export const packRoot: URL;
/** The length in bytes of each file in those two folders. */
export const sizes: Record<string, number>;
/** The `info` of Pyodide's lock file. */
export const platform: import("pyodide").LockfileInfo;
