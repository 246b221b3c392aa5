// Paths for `icon` in applet/dom.js, by the name of the control.

/** @type {Record<string, string>} */
export const ICONS = {
  Edit: "M5 19l1-4L16 5l3 3L9 18zM14 7l3 3",
  View: "M3 12c4.5-8 13.5-8 18 0c-4.5 8-13.5 8-18 0zM12 9.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 0 0 0-5z",
  Identify: "M10.5 4.5a6 6 0 1 0 0 12a6 6 0 0 0 0-12zM15 15l4.5 4.5",
  Time: "M4.5 5v14h15M8 15l3.5-5l3 3L19 7",
  Search: "M4 5.5h16l-6 7v6.5l-4-2v-4.5z",
  Open: "M4 18V6h5l2 2h9v10z",
  Share: "M12 15V4M8 8l4-4l4 4M5 13v6h14v-6",
  Python: "M5 7l5 5l-5 5M12 18h7",
  Keys: "M3.5 7h17v10h-17zM7 10.5h.1M10.3 10.5h.1M13.6 10.5h.1M17 10.5h.1M8 14h8",
  Undo: "M9 6l-4 4l4 4M5 10h9a4.5 4.5 0 0 1 0 9h-3",
  Redo: "M15 6l4 4l-4 4M19 10h-9a4.5 4.5 0 0 0 0 9h3",
  Draw: "M5 19l1-4L16 5l3 3L9 18zM14 7l3 3",
  Erase: "M9 19l-4.5-4.5l9-9L20 12l-7 7zM9 10l6.5 6.5M13 19h6",
  Select: "M5 8V5h3M11 5h2M16 5h3v3M19 11v2M19 16v3h-3M13 19h-2M8 19H5v-3M5 13v-2",
  Pan: "M12 4v16M4 12h16M10 6l2-2l2 2M10 18l2 2l2-2M6 10l-2 2l2 2M18 10l2 2l-2 2",
  Why: "M8.5 9a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1.1-1.5 2.3M12 18.5v.1",
  "Turn left": "M5 5v4.5h4.5M5.5 9.5A7 7 0 0 1 19 12v6",
  "Turn right": "M19 5v4.5h-4.5M18.5 9.5A7 7 0 0 0 5 12v6",
  "Flip left to right": "M12 4v16M9 8v9H4zM15 8v9h5z",
  "Flip top to bottom": "M4 12h16M8 9h9V4zM8 15h9v5z",
  "Move left": "M19 12H5M10 7l-5 5l5 5",
  "Move right": "M5 12h14M14 7l5 5l-5 5",
  "Move up": "M12 19V5M7 10l5-5l5 5",
  "Move down": "M12 5v14M7 14l5 5l5-5",
};
