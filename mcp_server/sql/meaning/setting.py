"""What one query's values are read against."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from catalog.rules.facts import Facts
from catalog.rules.lineage.graph import Field, Relation, Scan, Value
from catalog.rules.lineage.shapes import choices
from catalog.semantics.model import Model
from catalog.types import Column
from mcp_server.sql.expression_words import ExpressionWords


@dataclass(frozen=True)
class Setting:
    facts: Facts
    models: Mapping[str, Model]
    declared: Mapping[Value, Column]  # the columns of earlier results
    earlier: Sequence[Relation]
    wording: ExpressionWords

    def model_of(self, scan: Scan) -> Model | None:
        return self.models.get(scan.table.dataset)

    def is_entity(self, value: Value) -> bool:
        """Whether it is the key or the name of what the rows are about."""
        for field in (each for each in choices(value) if isinstance(each, Field)):
            entity = (model := self.model_of(field.scan)) and model.entity
            if entity and field.name in (entity.key, entity.name):
                return True
        column = self.declared.get(value)
        return any(column and m.is_entity(column.dimension or "") for m in self.models.values())
