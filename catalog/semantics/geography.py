"""US states and counties, by the ways that data names them."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

import us

STATES = {
    spelling.casefold(): str(state.fips)
    for state in (*us.states.STATES, us.states.DC, us.states.PR)
    for spelling in map(str, (state.name, state.abbr, state.fips, str(state.fips).lstrip("0")))
}
KINDS = r" (county|parish|borough|census area|city and borough|municipality|municipio|city)$"
MOST = 0.8


def state_code(text: object) -> str | None:
    """The FIPS code of a state's name, postal code or number."""
    return STATES.get(str(text).strip().casefold())


class Counties:
    def __init__(self, names: Mapping[str, str]) -> None:
        """`names` are by FIPS code. A bare "Baltimore" is the county and the city, so neither."""
        self._codes = set(names)
        self._by_name: dict[str, list[str]] = defaultdict(list)
        for code, title in names.items():
            own = _plain(title.partition(",")[0])
            for form in {own, re.sub(KINDS, "", own)}:
                self._by_name[form].append(code)

    def code(self, text: object, state: str | None = None) -> str | None:
        """By its code or its name. With no state, a name must be only one county's."""
        if re.fullmatch(r"\d{4,5}", given := str(text).strip()):
            return given.zfill(5) if given.zfill(5) in self._codes else None
        own, _, rest = given.partition(",")
        within = state_code(rest) or state or ""
        found = [code for code in self._by_name.get(_plain(own), ()) if code.startswith(within)]
        return found[0] if len(found) == 1 else None

    def home_of(self, names: Iterable[object]) -> str | None:
        """The one state that has most of the names, for data that does not say where it is."""
        each = [{code[:2] for code in self._by_name.get(_plain(str(n)), ())} for n in names]
        counts = Counter(state for states in each for state in states)
        likely = [state for state, count in counts.items() if count >= MOST * len(each)]
        return likely[0] if len(likely) == 1 else None


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().casefold()
    return " ".join(re.sub(r"[.']", "", letters).replace("saint ", "st ").split())
