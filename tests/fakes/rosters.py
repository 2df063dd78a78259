"""Who is in which channel, for the fakes of Slack and Teams. At first, everyone is everywhere."""

from collections import defaultdict

from aiohttp import web

SLACK_METHODS = {
    "conversations.members": ("{}:read", 100),
    "users.conversations": ("channels:read", 50),
    "users.lookupByEmail": ("users:read.email", 50),
}
SLACK_TYPES = {"channels": "public_channel", "groups": "private_channel"}
PAGE = 2  # a service may give fewer than were asked for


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
        return _slack_page("members", self.present(args["channel"], self._active()), args)

    def users_conversations(self, args):
        types, user = args.get("types", "public_channel").split(","), args.get("user")
        listed = [
            {key: value for key, value in channel.items() if key not in ("kind", "is_member")}
            for id, channel in self.channels.items()
            if SLACK_TYPES.get(channel["kind"], channel["kind"]) in types
            and (channel["is_member"] or (user and channel["kind"] == "channels"))
            and (user is None or user in self.present(id, self._active()))
        ]
        return _slack_page("channels", listed, args)

    def users_lookupByEmail(self, args):  # noqa: N802
        found = [id for id in self._active() if self.users[id]["profile"]["email"] == args["email"]]
        return {"user": self.users[found[0]]} if found else {"error": "users_not_found"}

    def _active(self):
        return [id for id, user in self.users.items() if not user.get("deleted")]


class TeamsRosters(Rosters):
    async def paged_members(self, request):
        self._admit(request)
        present = self.present(request.match_info["place"], self.members)
        page, token = _page(present, request.query.get("continuationToken"))
        members = [{"id": id} | self.members[id] for id in page]
        return web.json_response({"members": members, "continuationToken": token or None})


def _slack_page(key, entries, args):
    page, cursor = _page(entries, args.get("cursor"))
    return {key: page, "response_metadata": {"next_cursor": cursor}}


def _page(entries, cursor):
    start = int(cursor or 0)
    return entries[start : start + PAGE], str(start + PAGE) if entries[start + PAGE :] else ""
