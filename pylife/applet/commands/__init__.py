"""What the page can ask of a board."""
