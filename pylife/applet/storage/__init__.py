"""The formats in which boards are kept: saved work and share links."""
