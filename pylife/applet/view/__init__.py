"""Which cells the canvas shows, and how that follows the pattern."""
