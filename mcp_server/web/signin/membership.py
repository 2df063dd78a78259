"""From an issuer's claims to a member of the newsroom, or a refusal."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlsplit

from catalog.errors import Refusal, Unavailable
from mcp_server.access import Caller
from mcp_server.settings import ServerSettings
from mcp_server.state.members import Members
from mcp_server.web.guard import is_loopback
from mcp_server.web.signin.issuer import GOOGLE

Claims = Mapping[str, Any]
SLACK_TEAM, SLACK_USER = "https://slack.com/team_id", "https://slack.com/user_id"
NOT_IN_WORKSPACE = "That account is not in this newsroom's Slack workspace."

# Anyone can open a workspace or tenant at these issuers, so an email domain proves too little.
REQUIRED_LIMIT = {"slack.com": "oidc_workspace", "login.microsoftonline.com": "oidc_tenant"}


def check_set_up(settings: ServerSettings, host: str) -> None:
    """Refuse to start a server that would show traces to the wrong people."""
    public = urlsplit(settings.public_url)
    if public.path.strip("/"):
        raise Unavailable("FACTDESK_PUBLIC_URL may not have a path. Give Factdesk its own host.")
    if settings.oidc_issuer:
        _check_sign_in(settings, settings.oidc_issuer)
    elif not (is_loopback(host) and is_loopback(public.hostname)):
        raise Unavailable(
            f"Others could reach this server (it binds {host}, and its address is "
            f"{settings.public_url}), and traces reveal unpublished reporting. Set up sign-in "
            "with FACTDESK_OIDC_ISSUER (see docs/access.md), or keep both on 127.0.0.1."
        )


def _check_sign_in(settings: ServerSettings, issuer: str) -> None:
    limit = REQUIRED_LIMIT.get(urlsplit(issuer).hostname or "")
    for name in ("oidc_client_id", "oidc_client_secret", limit):
        if name and not getattr(settings, name):
            raise Unavailable(f"Sign-in with {issuer} needs FACTDESK_{name.upper()}.")
    if not (settings.oidc_workspace or settings.oidc_tenant or settings.oidc_domain):
        raise Unavailable(
            "Anyone with an account could sign in. Limit it to the newsroom with "
            "FACTDESK_OIDC_WORKSPACE, FACTDESK_OIDC_TENANT or FACTDESK_OIDC_DOMAIN."
        )
    for url in map(urlsplit, (issuer, settings.public_url)):
        if url.scheme != "https" and not is_loopback(url.hostname):
            raise Unavailable(f"Sign-in needs https, but {url.geturl()} does not use it.")


def admit(claims: Claims, settings: ServerSettings, directory: Members) -> Caller:
    email = _verified_email(claims)
    workspace, tenant, domain = settings.oidc_workspace, settings.oidc_tenant, settings.oidc_domain
    if workspace and SLACK_USER not in claims:
        raise Refusal(NOT_IN_WORKSPACE)
    if tenant and not _in_tenant(claims, tenant.lower()):
        raise Refusal("That account is not a member of this newsroom's Microsoft tenant.")
    if domain and not _in_domain(claims, email, domain.lower().removeprefix("@")):
        raise Refusal("That account has no verified address in this newsroom's domain.")
    if workspace:
        person = f"slack:{claims[SLACK_USER]}"
    else:
        person = f"teams:{claims['oid']}" if tenant else f"email:{email}"
    caller = Caller(person=person, name=claims.get("name") or email or person, email=email)
    # In an Enterprise Grid the claim names any one workspace, so only the bot can tell.
    is_elsewhere = workspace and claims.get(SLACK_TEAM) != workspace
    if is_elsewhere and directory.standing(caller) not in ("member", "affiliate"):
        raise Refusal(NOT_IN_WORKSPACE)
    return caller


def placed(caller: Caller, settings: ServerSettings, directory: Members) -> Caller:
    """As they stand now. Slack's sign-in vouches for a guest as for a member, but its bot knows."""
    if not caller.person.startswith("slack:"):
        return caller
    if not directory.has_bot("slack"):
        if settings.oidc_workspace and not settings.oidc_domain:
            raise Unavailable(
                "Slack's sign-in does not tell members from guests. The operator must start "
                "the Slack bot, or set FACTDESK_OIDC_DOMAIN to the newsroom's email domain."
            )
        return caller
    standing = directory.standing(caller)
    if standing is None:
        raise Unavailable(
            "Slack could not be asked whether this account is a member. Try again. If it lasts, "
            "ask the operator whether the bot is running."
        )
    if standing == "outsider":
        raise Refusal("That account is a guest in this newsroom's Slack workspace, or has left it.")
    return caller.model_copy(update={"in_newsroom": standing == "member"})


def _verified_email(claims: Claims) -> str | None:
    # Microsoft lets an administrator type any address; xms_edov says that its domain is theirs.
    verified = claims.get("email_verified") is True or claims.get("xms_edov") is True
    return claims["email"].lower() if verified and claims.get("email") else None


def _in_tenant(claims: Claims, tenant: str) -> bool:
    # A guest has the host's `tid`, and an `idp` that names their home.
    return claims.get("tid") == tenant and tenant in claims.get("idp", tenant)


def _in_domain(claims: Claims, email: str | None, domain: str) -> bool:
    # A personal Google account can bear a work address, and outlive the job; it has no `hd`.
    managed = GOOGLE not in claims["iss"] or "hd" in claims
    return managed and email is not None and email.endswith(f"@{domain}")
