"""What was observed of a cell. It is most of a run's size, so it is read only when needed."""

from pydantic import BaseModel


class Population(BaseModel):
    """The attempts of a larger set of signatures, among which the measured ones were chosen."""

    mean_attempts: float
    counts: list[int] = []  # how many took 0, 1, 2, ... attempts; format 1 did not keep them


class Memory(BaseModel):
    """The most bytes that any of a few calls used; None where that could not be told."""

    stack: int | None
    heap: int | None
    state: int  # of what was prepared beforehand
    calls: int


class Series(BaseModel):
    """The calls of one operation: entry i of each list belongs to call i."""

    operation: str
    message_length: int | None = None
    inputs: list[int] = []  # their numbers, from which and the seed their bytes follow
    counters: dict[str, list[int]] = {}  # by unit
    attempts: list[int] = []
    batches: list[int] = []  # timed cells: equal numbers in one session were measured side by side
    readings: list[int] = []  # timed cells: among how many readings of its input each was chosen
    floor: float | None = None  # the cycles of a quiet wide probe, if all of these had that
    doubt: str = ""  # why these readings could not be shown to be undisturbed
    outputs: str = ""  # a digest: equal for cells whose calls did the same work
    lengths: dict[int, int] = {}  # how many signatures had each length
    population: Population | None = None
    memory: Memory | None = None

    @property
    def calls(self) -> int:
        return len(next(iter(self.counters.values()), []))


class ProfileEntry(BaseModel):
    operation: str
    function: str
    cycles: float  # in a mean call, without the functions that it calls


class Observations(BaseModel):
    stint: str = ""  # as its cell's
    series: list[Series] = []
    controls: list[Series] = []  # of a second process of the same binary
    profile: list[ProfileEntry] = []

    def of(self, operation: str, message_length: int | None) -> Series | None:
        for series in self.series:
            if (series.operation, series.message_length) == (operation, message_length):
                return series
        return None
