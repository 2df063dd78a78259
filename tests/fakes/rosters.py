"""Who is in which channel, for the fakes of Slack and Teams. At first, everyone is everywhere."""

from collections import defaultdict

from aiohttp import web

SLACK_METHODS = {
    "conversations.members": ("{}:read", 100),
    "users.lookupByEmail": ("users:read.email", 50),
}
TEAMS_PAGE = 2  # it may give fewer than were asked for


class Rosters:
    def __init__(self):
        self._absent = defaultdict(set)

    def join(self, channel, user):
        self._absent[channel].discard(user)

    def leave(self, channel, user):
        self._absent[channel].add(user)

    def present(self, channel, users):
        return [user for user in users if user not in self._absent[channel]]


class SlackRosters(Rosters):
    def go_private(self, channel):
        self.channels[channel] |= {"kind": "groups", "is_private": True}

    def conversations_members(self, args):
        return self._page("members", self.present(args["channel"], self._active()), args)

    def channels_of(self, user):
        """The bot's, with no user. Of a user's private ones, only those that the bot is in."""
        return [
            channel
            for id, channel in self.channels.items()
            if (channel["is_member"] or (user and channel["kind"] == "channels"))
            and (user is None or user in self.present(id, self._active()))
        ]

    def users_lookupByEmail(self, args):  # noqa: N802
        found = [id for id in self._active() if self.users[id]["profile"]["email"] == args["email"]]
        return {"user": self.users[found[0]]} if found else {"error": "users_not_found"}

    def _active(self):
        return [id for id, user in self.users.items() if not user.get("deleted")]


class TeamsRosters(Rosters):
    async def paged_members(self, request):
        self._admit(request)
        present = self.present(request.match_info["place"], self.members)
        start = int(request.query.get("continuationToken", 0))
        end = start + TEAMS_PAGE
        members = [{"id": id} | self.members[id] for id in present[start:end]]
        token = str(end) if present[end:] else None
        return web.json_response({"members": members, "continuationToken": token})
