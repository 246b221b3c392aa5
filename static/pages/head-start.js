// Starts Python while the rest of the page is still arriving.

import { startPython } from "../applet/runtime.js";

startPython();
