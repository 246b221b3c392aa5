"""How a build fails."""


class BuildError(OSError):
    """The machine, the network or the output folder stops the build; the message says how."""
