"""Reading a JSON file of ours, gzipped or not, and saying what is wrong with it."""

import gzip
import json
import zlib
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from sigbench.store.results import FORMAT_VERSION
from sigbench.system.errors import UserError

Model = TypeVar("Model", bound=BaseModel)

COMPRESSED = ".gz"
MAX_INFLATED_BYTES = 1 << 30
RESTORE = "restore the file from a copy, or delete it and run the config again"


def stored_bytes(path: Path) -> bytes:
    """A file's JSON, whether or not it has been through gzip."""
    if path.suffix != COMPRESSED:
        return path.read_bytes()
    try:
        with gzip.open(path) as stream:
            content = stream.read(MAX_INFLATED_BYTES + 1)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise UserError(f"{path}: not a whole gzip file ({error}); {RESTORE}") from None
    if len(content) > MAX_INFLATED_BYTES:
        raise UserError(f"{path}: it holds over {MAX_INFLATED_BYTES >> 20:,} MB; gunzip it first")
    return content


def read_stored(
    path: Path,
    model: type[Model],
    *,
    kind: str = "results",
    newest: int = FORMAT_VERSION,
    remedy: str = RESTORE,
) -> Model:
    """A JSON file of ours. A model with a `format` must refuse any beyond `newest`."""
    content = stored_bytes(path)
    with suppress(ValidationError):
        return model.model_validate_json(content)
    # The way below takes twice as long, but accepts other encodings and can say what is wrong.
    try:
        document = json.loads(content)
    except (ValueError, RecursionError) as error:
        raise UserError(f"{path}: not valid JSON ({error}); {remedy}") from None
    version = document.get("format") if isinstance(document, dict) else None
    if isinstance(version, int) and version > newest:
        raise UserError(
            f"{path}: {kind} format {version} is newer than this sigbench reads "
            f"({newest}); upgrade sigbench"
        )
    try:
        return model.model_validate(document)
    except ValidationError as error:
        problem = error.errors()[0]
        place = ".".join(map(str, problem["loc"])) or "top level"
        raise UserError(f"{path}: {place}: {problem['msg']}; {remedy}") from None
