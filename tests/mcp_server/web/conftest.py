import shutil

import pytest

from tests.fakes.issuer import Issuer
from tests.mcp_server.turns import ADA, BEN, answer
from tests.mcp_server.web.browsing import DESKTOP, PHONE, tab
from tests.mcp_server.web.site import Site


@pytest.fixture(scope="session")
def issuer():
    with Issuer() as issuer:
        yield issuer


@pytest.fixture(scope="session")
def site(sample_home, issuer, tmp_path_factory):
    """With sign-in for example.org. Tests share it, so each makes traces of its own."""
    home = shutil.copytree(sample_home, tmp_path_factory.mktemp("site") / "home")
    with Site(home, issuer) as site:
        yield site


@pytest.fixture
def ada(site):
    return site.visitor(ADA)


@pytest.fixture
def ben(site):
    return site.visitor(BEN)


@pytest.fixture
def given(site):
    """An answer that Ada was given."""
    return answer(site.desk, ADA)


@pytest.fixture(params=[PHONE, DESKTOP], ids=["phone", "desktop"])
def viewport(request):
    return request.param


@pytest.fixture
def own_site(home):
    """Without sign-in, and for one test alone."""
    with Site(home) as site:
        yield site


@pytest.fixture
def page(browser, own_site, viewport):
    with tab(browser, own_site, viewport) as page:
        yield page
