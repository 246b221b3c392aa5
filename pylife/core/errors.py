"""The one exception that pylife raises on purpose."""


class PatternError(ValueError):
    """A file, a rule or a size was refused. The message names the cause in plain words."""


PatternError.__module__ = "pylife"
