"""Texts as vectors, from a small model that runs on this machine."""

import hashlib
import json
import logging
import os
import threading
from collections.abc import Sequence
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import apsw

from catalog.settings import CatalogSettings

if TYPE_CHECKING:
    from fastembed import TextEmbedding

NO_MODEL = "none"
WEIGHTS = "onnx/model.onnx"
BATCH = 256

log = logging.getLogger(__name__)
_loading = threading.Lock()


class Embedder:
    def __init__(self, folder: Path, cache_folder: Path) -> None:
        self.folder = folder
        # A downloaded model's folder is named for its revision, so new weights get a new key.
        self.key = hashlib.sha256("/".join(folder.parts[-3:]).encode()).hexdigest()[:12]
        self._cache = cache_folder / f"embeddings-{self.key}.db"

    def query(self, text: str) -> bytes:
        """Never cached: a question may be private."""
        return self._embed([text])[0]

    def cosines(self, queries: Sequence[str], texts: Sequence[str]) -> list[list[float]]:
        import numpy  # slow to import

        one, other = (
            numpy.frombuffer(b"".join(vectors), "float32").reshape(len(vectors), -1)
            for vectors in (self._embed(queries), self.documents(texts))
        )
        return list((one @ other.T).tolist())

    def documents(self, texts: Sequence[str]) -> list[bytes]:
        """Each text is embedded once, ever. A run that is cut short keeps its batches."""
        self._cache.parent.mkdir(parents=True, exist_ok=True)
        with closing(apsw.Connection(str(self._cache))) as db:
            db.set_busy_timeout(30_000)
            db.execute("CREATE TABLE IF NOT EXISTS vectors(digest BLOB PRIMARY KEY, vector BLOB)")
            lookup = "SELECT vector FROM vectors WHERE digest = ?"
            with db:
                known = {text: db.execute(lookup, (_digest(text),)).get for text in set(texts)}
            new = sorted((text for text in known if known[text] is None), key=len)
            for start in range(0, len(new), BATCH):
                batch = new[start : start + BATCH]
                known.update(zip(batch, self._embed(batch), strict=True))
                with db:
                    rows = [(_digest(text), known[text]) for text in batch]
                    db.executemany("INSERT OR IGNORE INTO vectors VALUES (?, ?)", rows)
        return [known[text] for text in texts]

    def _embed(self, texts: Sequence[str]) -> list[bytes]:
        with _loading:
            model = _load(self.folder)
        return [vector.astype("float32").tobytes() for vector in model.embed(texts, batch_size=32)]


def find_embedder(settings: CatalogSettings, *, download: bool = False) -> Embedder | None:
    """None if the model is turned off or is not to be had. Only `download` uses the network."""
    name = settings.embedding_model
    if name.lower() == NO_MODEL:
        return None
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    folder = _complete(Path(name).expanduser()) or _from_hub(name, offline=True)
    if folder is None and download:
        folder = _from_hub(name, offline=False)
    return Embedder(folder, settings.home / "search") if folder else None


def _from_hub(name: str, *, offline: bool) -> Path | None:
    from huggingface_hub import snapshot_download

    try:
        path = snapshot_download(name, allow_patterns=["*.json", WEIGHTS], local_files_only=offline)
    except Exception as error:  # The hub client's failures share no base class.
        if not offline:
            cause = str(error).partition("\n")[0]
            log.warning("Search will match words alone: %s was not downloaded (%s)", name, cause)
        return None
    return _complete(Path(path))


def _complete(folder: Path) -> Path | None:
    needed = (WEIGHTS, "config.json", "tokenizer.json", "tokenizer_config.json")
    return folder if all((folder / name).is_file() for name in needed) else None


@cache
def _load(folder: Path) -> "TextEmbedding":
    from fastembed import TextEmbedding
    from fastembed.common.model_description import ModelSource, PoolingType

    name = str(folder)
    TextEmbedding.add_custom_model(
        name,
        pooling=PoolingType.MEAN,
        normalization=True,
        sources=ModelSource(hf=name),
        dim=json.loads((folder / "config.json").read_bytes())["hidden_size"],
        model_file=WEIGHTS,
    )
    # One thread: a short query gains nothing from more, and their busy waiting slows the rest.
    return TextEmbedding(name, specific_model_path=name, local_files_only=True, threads=1)


def _digest(text: str) -> bytes:
    return hashlib.sha256(text.encode()).digest()
