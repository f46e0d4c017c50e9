"""The one error that users are meant to see."""


class ScholarKGError(Exception):
    """Something that the user can put right. The message names the cause."""
