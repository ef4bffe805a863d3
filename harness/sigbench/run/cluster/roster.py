"""The workers that are connected, and which of them are fit for the run."""

from contextlib import suppress
from dataclasses import asdict, dataclass
from typing import Any

from sigbench.run.cluster import tasks
from sigbench.run.cluster.bundle import Bundle
from sigbench.run.cluster.connection import is_safe
from sigbench.run.installation import installation, mismatch
from sigbench.run.progress import Progress
from sigbench.system.errors import UserError

ANSWER_SECONDS = 60
SLOWEST_BYTES_PER_SECOND = 1 << 20


@dataclass(frozen=True)
class Worker:
    address: str
    machine: str
    declared: tuple[str, ...]
    root: str  # of its copy of the bundle


class Roster:
    def __init__(self, client: Any, bundle: Bundle, progress: Progress) -> None:
        self.client, self.bundle, self.progress = client, bundle, progress
        self.installation, self.scheduler = installation(), client.scheduler.address
        self.workers: dict[str, Worker] = {}
        self.refused: dict[str, str] = {}

    def check_scheduler(self) -> None:
        """It unpacks each task to pass it on, and so imports what the task names."""
        try:
            theirs = self.client.run_on_scheduler(installation, callback_timeout=ANSWER_SECONDS)
            problem = mismatch(
                {**self.installation, "version": theirs["version"]}, self.installation
            )
        except Exception as error:  # whatever was raised over there
            problem = f"{type(error).__name__}: {error}"
        if problem:
            raise UserError(
                f"the scheduler at {self.scheduler} cannot serve this sigbench ({problem}); "
                "start it from an environment that has the same one"
            )

    def refresh(self) -> None:
        present = None
        with suppress(Exception):  # a client whose scheduler has gone fails in several ways
            if self.client.status == "running":
                present = self.client.nthreads(callback_timeout=ANSWER_SECONDS)
        if present is None:
            raise UserError(
                f"the scheduler at {self.scheduler} no longer answers; once it is back, the same "
                "command continues the run"
            )
        self.workers = {key: worker for key, worker in self.workers.items() if key in present}
        self.refused = {key: reason for key, reason in self.refused.items() if key in present}
        for address in sorted(present.keys() - self.workers.keys() - self.refused.keys()):
            try:
                self._admit(address)
            except ImportError as error:
                self.refuse(address, f"it lacks this sigbench ({error})")
            except Exception as error:  # whatever was raised over there
                self.refuse(address, f"it could not be set up ({type(error).__name__}: {error})")

    def _ask(self, address: str, seconds: float, *call: object) -> Any:
        return self.client.run(*call, workers=[address], callback_timeout=seconds)[address]

    def _admit(self, address: str) -> None:
        if not is_safe(address):
            self.refuse(address, "plain tcp:// is for the loopback only")
            return
        facts = self._ask(address, ANSWER_SECONDS, tasks.introduce)
        if problem := mismatch(facts["installation"], self.installation):
            self.refuse(address, problem)
            return
        size = sum(map(len, self.bundle.files.values()))
        seconds = ANSWER_SECONDS + size / SLOWEST_BYTES_PER_SECOND
        root = self._ask(address, seconds, tasks.receive, asdict(self.bundle))
        self.workers[address] = Worker(address, facts["machine"], tuple(facts["declared"]), root)
        has = f", which has {', '.join(facts['declared'])}" if facts["declared"] else ""
        self.progress.say(f"Using the worker at {address}{has}")

    def refuse(self, address: str, reason: str) -> None:
        self.workers.pop(address, None)
        self.refused[address] = reason
        self.progress.say(f"Refusing the worker at {address}: {reason}")
