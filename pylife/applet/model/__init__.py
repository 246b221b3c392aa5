"""What an applet holds: its board, the board's past, and its share of memory."""
