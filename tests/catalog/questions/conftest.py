from datetime import date

import pytest

from catalog.questions import Reader
from catalog.semantics.model import load_model
from catalog.warehouse.store import Warehouse
from tests.questions.labels import label_of, read_thread


class Asker:
    def __init__(self, home):
        version = Warehouse(home).current()
        self.model = load_model(version, "ipeds")
        self.reader = Reader([self.model])

    def read(self, *thread, terms=(), today=date(2023, 3, 1)):
        return read_thread(self.reader, thread, terms=terms, today=today)

    def label(self, *thread, **options):
        return label_of(self.read(*thread, **options), self.model)


@pytest.fixture(scope="session")
def sample(sample_home):
    return Asker(sample_home)


@pytest.fixture(scope="session")
def real(real_home):
    return Asker(real_home)
