"""A model's account of each column, which stays a proposal until a person approves it."""

from catalog.dictionary import Dictionary
from catalog.errors import FactdeskError
from catalog.knowledge.schema import Schema
from catalog.knowledge.summaries import Ask, Summaries
from catalog.warehouse.store import Warehouse
from mcp_server.admin.summaries import HOW_TO_APPROVE, propose_summaries
from mcp_server.settings import ServerSettings
from mcp_server.state.database import Database
from mcp_server.state.knowledge import Knowledge


def propose_descriptions(settings: ServerSettings, dataset: str, ask: Ask) -> str:
    """The model is sent each column's header and profile, and no rows."""
    version = Warehouse(settings.home).current()
    dictionary = Dictionary(version)
    profiles = {
        f"{table.name}.{name}": f"{variable.title}. {variable.description}"
        for table in version.tables.values()
        if table.dataset == dataset
        for name, variable in dictionary.variables(table.name).items()
        if variable.description
    }
    try:
        facts = Summaries(Schema(version, [dataset]), ask).of_columns(profiles, dataset)
    except FactdeskError as error:
        return f"The columns were not described: {error}"
    propose_summaries(Knowledge(Database(settings)), facts, profiles)
    return f"Model-written descriptions: {len(facts)} proposed. {HOW_TO_APPROVE}"
