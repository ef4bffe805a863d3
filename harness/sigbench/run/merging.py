"""Joining the shards of a run into the run that one machine would have stored."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import JsonValue

from sigbench.store import CellId, CellResult, RunFolder, RunInfo, load_run
from sigbench.store.folder import INFO_FILE
from sigbench.system.errors import UserError
from sigbench.system.git import CHANGES

MOST_NAMED = 20
# As the planner nests them: a key of the stored config, and the part of a cell's id that it lists.
MATRIX = {
    "schemes": "scheme",
    "platforms": "platform",
    "builds": "build",
    "implementations": "implementation",
}


@dataclass(frozen=True)
class _Shard:
    path: Path
    info: RunInfo
    held: list[CellId]
    lost: list[str]

    @property
    def number(self) -> int:
        return self.info.shard[0] if self.info.shard else 1

    @property
    def commit(self) -> str:
        """Changes may touch only some shards' sources, which are compared by themselves."""
        return self.info.commit.removesuffix(CHANGES)

    @property
    def sigbench_digest(self) -> str:
        """That of the sigbench that last measured; an import has none."""
        digests = (stint.sigbench_digest for stint in reversed(self.info.stints))
        return next(filter(None, digests), "")

    @property
    def count(self) -> int:
        return self.info.shard[1] if self.info.shard else 1


@dataclass(frozen=True)
class Merged:
    shards: int
    cells: int
    failed: list[CellResult]
    gaps: list[str]  # why the run is unfinished
    moved: Path | None  # where the run that was in the folder is now


def _folders(paths: Sequence[Path], destination: Path) -> Iterator[Path]:
    """A folder that is not a run stands for the runs in it."""
    for path in paths:
        path = path.parent if path.name == INFO_FILE else path
        if path.resolve() == destination.resolve() and (path / INFO_FILE).exists():
            raise UserError(f"{path} is one of the shards; give --results another folder")
        inside = sorted(found.parent for found in path.glob(f"*/{INFO_FILE}"))
        inside = [folder for folder in inside if folder.resolve() != destination.resolve()]
        yield from inside if inside and not (path / INFO_FILE).exists() else [path]


def _read(path: Path) -> _Shard:
    run = load_run(path)
    if not run.info.config_digest:
        raise UserError(f"{path}: it holds imported results, not a shard; leave it out")
    return _Shard(path, run.info, [cell.id for cell in run.cells], run.lost)


def _listed(items: Sequence[object]) -> str:
    rest = len(items) - MOST_NAMED
    return ", ".join(map(str, items[:MOST_NAMED])) + (f" and {rest:,} more" if rest > 0 else "")


def _difference(shard: _Shard, model: _Shard) -> str:
    ours, theirs = shard.info, model.info
    keys = [key for key, value in ours.config.items() if theirs.config.get(key, value) != value]
    if keys or ours.config_digest != theirs.config_digest:
        what = _listed(keys) or "cells or platform settings"
        return f"is from another config than {model.path} (they differ in {what})"
    if shard.commit != model.commit:
        commits = [info.commit or "none" for info in (ours, theirs)]
        return f"is from another commit than {model.path} ({commits[0]}, not {commits[1]})"
    if ours.version != theirs.version:
        return f"is from sigbench {ours.version}, and {model.path} from {theirs.version}"
    if shard.sigbench_digest != model.sigbench_digest:
        return f"is from a sigbench whose files differ from those that made {model.path}"
    if shard.count != model.count:
        kind = f"shard {shard.number} of {shard.count}" if ours.shard else "a whole run"
        return f"is {kind}, and {model.path} is shard {model.number} of {model.count}"
    return ""


def _most_usual(shards: Sequence[_Shard]) -> _Shard:
    """So that the odd one out is blamed, wherever it stands."""

    def kind(shard: _Shard) -> object:
        info = shard.info
        return info.config_digest, shard.commit, info.version, shard.sigbench_digest, shard.count

    counts = Counter(map(kind, shards))
    return max(shards, key=lambda shard: (counts[kind(shard)], shard.count > 1))


def _conflicts(shards: Sequence[_Shard], model: _Shard) -> Iterator[str]:
    by_number: dict[int, _Shard] = {}
    owners: dict[CellId, _Shard] = {}
    for shard in shards:
        if difference := _difference(shard, model):
            yield f"{shard.path} {difference}; leave it out, or run it again"
        elif (first := by_number.setdefault(shard.number, shard)) is not shard:
            yield (
                f"shard {shard.number} of {shard.count} is repeated, in {first.path} and "
                f"{shard.path}; name one of them"
            )
        else:
            for cell in dict.fromkeys([*shard.info.planned, *shard.held]):
                if (owner := owners.setdefault(cell, shard)) is not shard:
                    yield f"{owner.path} and {shard.path} both have {cell}; run them again"
                    break


def _unlike_sources(shards: Sequence[_Shard]) -> Iterator[str]:
    """Equal commits are not enough: either may have had changes, or there may be no repository."""
    first_read: dict[tuple[str, str], tuple[str, _Shard]] = {}
    for shard in shards:
        for implementation, files in shard.info.sources.items():
            for name, digest in files.items():
                known, other = first_read.setdefault((implementation, name), (digest, shard))
                if known != digest:
                    yield (
                        f"{shard.path} and {other.path} are from unlike sources: {name} of "
                        f"{implementation} differs; run the older one again"
                    )
                    break


def _gaps(shards: Sequence[_Shard], count: int) -> Iterator[str]:
    present = {shard.number for shard in shards}
    if missing := [number for number in range(1, count + 1) if number not in present]:
        subject = "shard {} of {} is" if len(missing) == 1 else "shards {} of {} are"
        yield (
            f"{subject.format(_listed(missing), count)} missing; name every shard's folder, or "
            f"run it with --shard {missing[0]}/{count}"
        )
    for shard in shards:
        held = set(shard.held)
        lacking = [cell for cell in shard.info.planned if cell not in held] or shard.lost
        name = f"{shard.path}, shard {shard.number} of {count},"
        if not shard.info.finished:
            yield f"{name} is unfinished; the command that began it continues it"
        elif lacking:
            yield f"{name} has lost {_listed(lacking)}; copy it again, or run it again"


def _place_in_matrix(config: dict[str, JsonValue]) -> Callable[[CellId], list[int]]:
    ranks: dict[str, dict[JsonValue, int]] = {}
    for key, part in MATRIX.items():
        names = config.get(key)
        listed = names if isinstance(names, list | dict) else []
        ranks[part] = {str(name): rank for rank, name in enumerate(listed)}
    return lambda cell: [rank.get(getattr(cell, part), 0) for part, rank in ranks.items()]


def _joined_info(shards: Sequence[_Shard], is_whole: bool) -> RunInfo:
    infos = [shard.info for shard in shards]
    config = {key: value for info in infos for key, value in info.config.items()}
    planned = [cell for info in infos for cell in info.planned]
    sources: dict[str, dict[str, str]] = {}
    for info in infos:
        for implementation, files in info.sources.items():
            sources.setdefault(implementation, {}).update(files)
    return infos[0].model_copy(
        update={
            "started": min(info.started for info in infos),
            "finished": max(info.finished or "" for info in infos) if is_whole else None,
            "commit": max((info.commit for info in infos), key=len),  # with any shard's changes
            "config": config,
            "stints": [stint for info in infos for stint in info.stints],
            "sources": sources,
            "imported": list(dict.fromkeys(cell for info in infos for cell in info.imported)),
            "shard": None,
            "planned": sorted(planned, key=_place_in_matrix(config)),
        }
    )


def merge(paths: Sequence[Path], results: Path, partial: bool = False) -> Merged:
    """Writes nothing unless the shards belong together and, without `partial`, are all there."""
    shards = [_read(path) for path in _folders(paths, results)]
    if not shards:
        raise UserError("there is nothing to merge; name the folder of each shard")
    model = _most_usual(shards)
    conflicts = list(_conflicts(shards, model)) or list(_unlike_sources(shards))
    gaps = list(_gaps([shard for shard in shards if not _difference(shard, model)], model.count))
    if conflicts or (gaps and not partial):
        lines = ["these cannot be merged, and nothing was written:", *conflicts, *gaps]
        if not conflicts:
            lines.append("or give --partial, to join what there is")
        raise UserError("\n  ".join(lines))
    shards.sort(key=lambda shard: shard.number)
    info, folder = _joined_info(shards, not gaps), RunFolder(results)
    sources = [(RunFolder(shard.path), shard.info) for shard in shards]
    cells = [(source, cell) for source, held in sources for cell in source.cells(held)]
    for _, cell in cells:
        cell.observations()  # a damaged file is found before anything is moved
    with folder.locked():
        moved = folder.set_aside()
        folder.write_info(info.model_copy(update={"finished": None}))
        for source, cell in cells:
            folder.write_cell(cell, source.log_of(cell.id))
        folder.write_info(info)
    failed = [cell for _, cell in cells if not cell.passed]
    return Merged(len(shards), len(cells), failed, gaps, moved)
