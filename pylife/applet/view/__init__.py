"""Which cells the canvas shows, how that follows the pattern, and how they look."""
