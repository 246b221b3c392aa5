"""Figures and animations to publish. See docs/figures.md.

    options → framing → frames → still → svg, pixels (Pillow's or a canvas's)
                               → planning → films

The page fetches this package when it is first imported.
"""
