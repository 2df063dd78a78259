"""Trying a pack that was written by hand."""

import duckdb
import yaml
from pydantic import ValidationError
from sqlglot.errors import SqlglotError

from catalog.errors import Refusal
from catalog.overview.angles import recipes
from catalog.overview.published import read_published
from catalog.overview.subjects import subjects
from catalog.plans import compile_request
from catalog.questions.lexicon import Lexicon
from catalog.rules.rulebook import load_rulebook
from catalog.semantics.model import load_model
from catalog.types import MeasureRequest
from catalog.warehouse.manifest import Version

FAULTS = (Refusal, yaml.YAMLError, SqlglotError, duckdb.Error, ValueError, TypeError, KeyError)


def check_pack(version: Version, dataset: str) -> None:
    """Read every file of a pack and run every measure, so that no question finds the fault."""
    where = "The pack"
    try:
        model = load_model(version, dataset)
        if not model.measures:
            raise Refusal("it has no measures. They go in measures/*.yaml.")
        load_rulebook(version, dataset), Lexicon(model), subjects(model), recipes(model)
        read_published(version, dataset)
        for id in model.measures:
            where = f"The pack's measure {id}"
            by = model.dimensions_of(id)[:4] if model.measures[id].single else []
            model.fetch(compile_request(model, MeasureRequest(measures=[id], by=by)).sql)
    except ValidationError as error:
        faults = (
            f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors()[:5]
        )
        raise Refusal(f"{where} has a fault: {'; '.join(faults)}.") from None
    except FAULTS as error:
        raise Refusal(f"{where} has a fault: {error}") from None
