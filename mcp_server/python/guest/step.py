"""One run of a step's code: a request in, and a reply out.

Each is a line of JSON, and then Arrow streams: one for each input, or one for the result.
"""

import gc
import io
import json
import random
import traceback
import warnings
from contextlib import redirect_stdout
from importlib import import_module
from typing import IO, Any

import numpy as np
import pandas as pd

from . import frames
from .disturbances import disturb

LIBRARIES = (
    *("scipy.stats", "statsmodels.api", "statsmodels.formula.api", "sklearn.cluster"),
    *("sklearn.ensemble", "sklearn.linear_model", "sklearn.metrics", "sklearn.model_selection"),
)
FILE = "<step>"
SEED = 0


def load_libraries() -> None:
    for name in LIBRARIES:
        import_module(name)
    frames.read(io.BytesIO(frames.write(pd.DataFrame({"a": ["b"], "c": [1.0]}))))
    gc.freeze()  # or each child's first collection would copy every page


def answer(pipe: IO[bytes], back: IO[bytes]) -> None:
    request, printed = json.loads(pipe.readline()), io.StringIO()
    reply: dict[str, Any] = {}
    rows = b""
    try:
        inputs = {name: frames.read(pipe) for name in request["figures"]}
        if ways := request["disturbance"]:
            inputs = {n: disturb(inputs[n], request["figures"][n], ways) for n in inputs}
        with redirect_stdout(printed), warnings.catch_warnings(record=True) as warned:
            rows = frames.write(run(request["code"], inputs))
        printed.writelines(f"{each.category.__name__}: {each.message}\n" for each in warned[:3])
    except BaseException as error:
        lines = [f.lineno for f in traceback.extract_tb(error.__traceback__) if f.filename == FILE]
        reply = {"error": f"{type(error).__name__}: {error}", "line": lines[-1] if lines else None}
        reply["out_of_memory"] = isinstance(error, MemoryError)
    reply["printed"] = printed.getvalue()[: request["printed"] + 1]
    back.write(json.dumps(reply).encode() + b"\n" + rows)
    back.flush()


def run(code: str, inputs: dict[str, pd.DataFrame]) -> Any:
    random.seed(SEED)
    np.random.seed(SEED)
    # Where a generator that is given no seed gets one.
    np.random.bit_generator.randbits = random.Random(SEED).getrandbits  # type: ignore[attr-defined]
    names = {"__name__": "__main__", "pd": pd, "np": np, **inputs}
    exec(compile(code, FILE, "exec"), names)
    if "result" not in names:
        raise NameError("the code must assign a DataFrame to `result`")
    return names["result"]
