"""What the page's worker calls. Only `browser` knows that there is a browser."""
