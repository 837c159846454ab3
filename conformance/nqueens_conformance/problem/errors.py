"""The one error that users are meant to see."""


class UsageError(ValueError):
    """The request cannot be carried out as given. The message says why, and what to try."""
