"""The applet as a notebook's widget. The kernel does for it what the worker does in a page."""
