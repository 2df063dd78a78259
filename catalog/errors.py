"""Errors, split by who must act. Their text is shown as it is, and names the cause and the mend."""


class FactdeskError(Exception):
    """A failure that has been put into words for the person or model that can mend it."""


class Refusal(FactdeskError):
    """The caller must change the request: a bad query, an unknown name, an unreadable file."""


class Doubt(Refusal):
    """A person must answer a question about a data set before this figure can be given."""

    def __init__(self, question: str, dataset: str, id: str) -> None:
        super().__init__(question, dataset, id)
        self.question, self.dataset, self.id = question, dataset, id

    def __str__(self) -> str:
        return (
            f"That figure depends on a question that only a person can settle. {self.question} "
            "They can reply to it by asking Factdesk for the figure in chat, or with `factdesk "
            f"datasets confirm {self.dataset}`."
        )


class Unavailable(FactdeskError):
    """The operator must act: nothing is loaded, a disk is full, a service is down."""
