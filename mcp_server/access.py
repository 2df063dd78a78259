"""Who is calling, and the one rule for what they may see."""

from collections.abc import Collection

from pydantic import BaseModel

from catalog.types import Access

# The request metadata in which the bot says for whom it calls, and whether code or a model does.
CALLER_KEY = "factdesk/caller"
ROLE_KEY = "factdesk/role"
# The metadata of a tool error that is no refusal: the server failed, whatever was asked.
FAULT_KEY = "factdesk/fault"
# That of a refusal that a person can lift, by answering a question about a data set.
DOUBT_KEY = "factdesk/doubt"
# In a request, how the bot has a model's words read. In a reply, a proof that waits to be read.
PROOF_KEY = "factdesk/proof"


class Caller(BaseModel, frozen=True):
    """Comes from the transport, never from a tool's arguments."""

    person: str  # "slack:U123", "teams:OBJECT-ID", "email:ada@example.org" or "operator"
    name: str
    email: str | None = None  # verified by the service; joins one person's chat and sign-in
    conversation: str | None = None  # the thread in which the reply will be read
    channel: str | None = None  # where that thread is, unless in a one-to-one chat
    in_newsroom: bool = True  # false for others in its organization, who are let in too

    @property
    def identities(self) -> frozenset[str]:
        return frozenset([self.person, *([f"email:{self.email.lower()}"] if self.email else [])])

    def started(self, access: Access) -> bool:
        names = [access.owner, *([f"email:{access.owner_email}"] if access.owner_email else [])]
        return not self.identities.isdisjoint(names)

    def access(self) -> Access:
        """The access of something that this caller makes now."""
        return Access(
            owner=self.person,
            owner_email=self.email and self.email.lower(),
            audience="private",
            conversation=self.conversation,
            channel=self.channel,
            people=self.identities,
        )


OPERATOR = Caller(person="operator", name="Local operator")


def may_see(caller: Caller, access: Access, channels: Collection[str] = ()) -> bool:
    """`channels` are those that the caller can read now. A `Directory` finds them out."""
    if caller == OPERATOR or (access.audience == "newsroom" and caller.in_newsroom):
        return True
    if caller.conversation:
        # Others read the thread, so even the asker's own private work stays out of it.
        return caller.conversation == access.conversation
    was_there = not caller.identities.isdisjoint(access.people)
    if access.channel:
        return access.channel in channels and (was_there or not access.is_group_chat)
    return was_there
