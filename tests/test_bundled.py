import json

import pytest

from catalog.semantics.inflation import INDEXES


@pytest.mark.slow
def test_the_price_index_is_the_one_that_the_pinned_package_has():
    from tests.bundled import price_indexes

    assert json.loads(INDEXES.read_text()) == price_indexes()
