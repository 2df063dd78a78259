import os
from pathlib import Path

import pytest
from hypothesis import settings as hypothesis_settings

SHARED = Path(__file__).resolve().parents[2] / "shared"

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")

# No test may pick up a developer's own settings or keys, or call out of the machine.
for name in list(os.environ):
    if name.startswith(("ANTHROPIC_", "FACTDESK_", "SLACK_")):
        del os.environ[name]
os.environ["FASTMCP_CHECK_FOR_UPDATES"] = "off"


@pytest.fixture(scope="session")
def shared():
    """The folder of real data, which is not part of the project."""
    if not SHARED.is_dir():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"no real data in {SHARED}")
    return SHARED
