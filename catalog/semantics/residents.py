"""How many people live in each state and county, from whichever loaded data set says so."""

from functools import cached_property

from catalog.errors import Refusal
from catalog.packs import how_to_load
from catalog.semantics.geography import Counties
from catalog.semantics.model import Model, load_model
from catalog.semantics.sql import Select, aliased, name

COUNTY_DIGITS = 5


class Residents:
    def __init__(self, beside: Model) -> None:
        version = beside.version
        models = (
            load_model(version, id) for id, each in version.datasets.items() if each.pack == id
        )
        for model in models:
            if (where := model.pack.residents) and (tables := model.tables(where.table)):
                self._model, self._where = model, where
                self.tables = {table.year or 0: table for table in tables}
                return
        raise Refusal(f"A rate per capita needs population estimates. Run {how_to_load()}.")

    def select(self, year: int, digits: int) -> Select:
        """With the columns `code` and `residents`, for places whose codes are so long."""
        if year not in self.tables:
            raise Refusal(
                f"Population estimates are loaded for {min(self.tables)} to {max(self.tables)}, "
                f"and not for {year}. Ask for one of those years."
            )
        columns = [aliased(self._where.code, "code"), aliased(self._where.value, "residents")]
        return Select(
            columns, name(self.tables[year].name), [f"length({self._where.code}) = {digits}"]
        )

    @cached_property
    def counties(self) -> Counties:
        table, where = name(self.tables[max(self.tables)].name), self._where
        rows = self._model.fetch(f"SELECT {where.code}, {where.name} FROM {table}")
        return Counties({code: title for code, title in rows if len(code) == COUNTY_DIGITS})
