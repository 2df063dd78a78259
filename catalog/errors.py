"""Errors, split by who must act. Their text is shown as it is, and names the cause and the mend."""


class FactdeskError(Exception):
    """A failure that has been put into words for the person or model that can mend it."""


class Refusal(FactdeskError):
    """The caller must change the request: a bad query, an unknown name, an unreadable file."""


class Unavailable(FactdeskError):
    """The operator must act: nothing is loaded, a disk is full, a service is down."""
