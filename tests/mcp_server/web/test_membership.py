from contextlib import closing

import pytest

from catalog.errors import Refusal, Unavailable
from mcp_server.settings import ServerSettings
from mcp_server.state.database import Database
from mcp_server.state.members import Members
from mcp_server.web.signin.membership import SLACK_TEAM, SLACK_USER, admit, check_set_up

APP = {"oidc_issuer": "https://id.example.org", "oidc_client_id": "a", "oidc_client_secret": "b"}
DOMAIN, WORKSPACE = {"oidc_domain": "example.org"}, {"oidc_workspace": "T1"}
TENANT = {"oidc_tenant": "abc"}
ADA = {"iss": "https://id.example.org", "email": "Ada@example.org", "email_verified": True}
SLACK = ADA | {SLACK_TEAM: "T1", SLACK_USER: "U1"}
MICROSOFT = {"iss": "https://id.example.org", "tid": "abc", "oid": "o1", "email": "ada@example.org"}
GOOGLE = ADA | {"iss": "https://accounts.google.com"}


@pytest.fixture(scope="module")
def directory(tmp_path_factory):
    """With no bot to ask."""
    with closing(Database(settings(home=tmp_path_factory.mktemp("home")))) as database:
        yield Members(database)


def settings(**fields):
    return ServerSettings(_env_file=None, **fields)


@pytest.mark.parametrize(
    ("host", "fields", "mend"),
    [
        ("0.0.0.0", {}, "FACTDESK_OIDC_ISSUER"),
        ("", {}, "FACTDESK_OIDC_ISSUER"),
        ("127.0.0.1", {"public_url": "https://desk.example.org"}, "FACTDESK_OIDC_ISSUER"),
        ("0.0.0.0", APP, "FACTDESK_OIDC_DOMAIN"),
        ("0.0.0.0", APP | DOMAIN | {"oidc_client_secret": None}, "FACTDESK_OIDC_CLIENT_SECRET"),
        ("0.0.0.0", APP | DOMAIN | {"oidc_issuer": "https://slack.com"}, "OIDC_WORKSPACE"),
        ("0.0.0.0", APP | DOMAIN | {"public_url": "http://desk.example.org"}, "https"),
        ("0.0.0.0", APP | DOMAIN | {"public_url": "https://example.org/desk"}, "path"),
    ],
)
def test_an_unsafe_set_up_is_refused_with_its_mend(host, fields, mend):
    with pytest.raises(Unavailable, match=mend):
        check_set_up(settings(**fields), host)


@pytest.mark.parametrize(
    ("limit", "claims", "person", "email"),
    [
        (DOMAIN, ADA, "email:ada@example.org", "ada@example.org"),
        (DOMAIN, GOOGLE | {"hd": "example.org"}, "email:ada@example.org", "ada@example.org"),
        (WORKSPACE, SLACK, "slack:U1", "ada@example.org"),
        (WORKSPACE, SLACK | {"email_verified": False}, "slack:U1", None),
        (TENANT, MICROSOFT, "teams:o1", None),
        (TENANT, MICROSOFT | {"xms_edov": True}, "teams:o1", "ada@example.org"),
    ],
)
def test_a_member_is_named_as_chat_names_them(directory, limit, claims, person, email):
    caller = admit(claims, settings(**limit), directory)
    assert (caller.person, caller.email) == (person, email)


@pytest.mark.parametrize(
    ("limit", "claims"),
    [
        (DOMAIN, ADA | {"email": "ada@notexample.org"}),
        (DOMAIN, ADA | {"email_verified": "false"}),
        (DOMAIN, GOOGLE),
        (WORKSPACE, ADA),
        (WORKSPACE, SLACK | {SLACK_TEAM: "T2"}),
        (WORKSPACE | DOMAIN, SLACK | {"email": "guest@example.com"}),
        (TENANT, MICROSOFT | {"tid": "other"}),
        (TENANT, MICROSOFT | {"idp": "https://id.example.org/their-own/"}),
    ],
)
def test_an_outsider_is_refused(directory, limit, claims):
    with pytest.raises(Refusal, match="this newsroom's"):
        admit(claims, settings(**limit), directory)
