"""Measuring where counts are exact but calls are slow: emulators, simulations and boards.

Signing takes as many attempts as its input dictates. The reference finds the attempts of 10,000
inputs on this machine, and the target signs a few dozen that span them.
"""

from contextlib import ExitStack
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

import numpy as np

from sigbench.analysis.series import CONSTANT_CALLS, costs_of, sampling_margin, unit_of
from sigbench.analysis.statistics import Floats, spread_by_attempts
from sigbench.catalog.config import Config
from sigbench.measure.memory import measure_memory
from sigbench.measure.subject import (
    Samples,
    Subject,
    Task,
    reference_workload,
    sampling_key,
    signature_length,
    tasks_of,
)
from sigbench.measure.workload import UNMEASURED, Workload, require_refusal
from sigbench.store import Series
from sigbench.store.vocabulary import kind_of, main_counter
from sigbench.system import cache
from sigbench.target import Target

POPULATION = 10_000
ROUND = 24  # signatures; rounds are added until the mean is known well enough
ROUND_OFFSETS = (0.5, 0.83, 0.17, 0.67)
WANTED_MARGIN = 0.01

# Where there are no attempts to go by, calls double. Cells that cost about the same then take the
# same inputs, and can be paired.
LEAST_CALLS, USUAL_CALLS, MOST_CALLS = 2, 16, 1024
TRAFFIC_BUDGET = 256 << 10  # bytes: keys take longer to send than a kernel to run
BUDGETS_IF_IMPRECISE = 16


class _Sampler:
    def __init__(self, subject: Subject, config: Config, resources: ExitStack) -> None:
        self.subject, self.config, self.resources = subject, config, resources
        self.exactly = subject.backend.options.samples or subject.cell.platform.manifest.samples
        self.at_most = self.exactly or config.samples or POPULATION
        self.traffic = 0

    @cached_property
    def target(self) -> Target:
        return self.subject.start(self.config.timeout, self.resources)

    @cached_property
    def workload(self) -> Workload:
        shared = reference_workload(self.subject.cell, self.config.seed, self.resources)
        if shared:
            return shared
        # A target that made the keys could remember them, so another does, if there can be two.
        is_alone = self.subject.backend.exclusive
        source = (
            self.target if is_alone else self.subject.start(self.config.timeout, self.resources)
        )
        return Workload(source, self.config.seed, None)

    def take(self, samples: Samples, task: Task, index: int) -> None:
        call = replace(self.workload.call(task[0], index, task[1]), observe="cost")
        if self.workload.is_made_by(self.target):  # so that this key is not its latest
            self.target.call(self.workload.call(task[0], UNMEASURED[0], task[1]))
        reply = self.target.call(call)
        self.workload.judge(call, index, reply, not self.subject.cell.recipe.keys_only)
        samples.add(index, reply)
        samples.add_length(signature_length(call, reply))
        sent = call.pk, call.sk, call.message, call.signed
        self.traffic += sum(map(len, (*sent, reply.pk, reply.sk, reply.signed)))

    def wants_more(self, series: Series) -> bool:
        costs, budget = (
            costs_of(series, unit_of(series)),
            self.subject.cell.platform.manifest.sample_budget,
        )
        if series.calls < USUAL_CALLS:
            return bool(costs.mean() <= budget or np.ptp(costs) > WANTED_MARGIN * costs.mean())
        budgets = 2 * max(costs.sum() / budget, self.traffic / TRAFFIC_BUDGET)  # if it goes on
        if sampling_margin(series) <= WANTED_MARGIN:
            return budgets <= 1 and series.calls < CONSTANT_CALLS
        return budgets <= BUDGETS_IF_IMPRECISE and series.calls < MOST_CALLS

    def sample_by_attempts(self, samples: Samples, task: Task, population: Floats) -> None:
        for offset in ROUND_OFFSETS:
            count = self.exactly or min(ROUND, self.at_most - samples.series.calls)
            for index in spread_by_attempts(population, count, offset):
                self.take(samples, task, index)
            samples.set_population(population)
            if (
                samples.series.calls >= self.at_most
                or sampling_margin(samples.series) <= WANTED_MARGIN
            ):
                break

    def sample_in_order(self, samples: Samples, task: Task) -> None:
        series, wanted = samples.series, self.exactly or LEAST_CALLS
        while series.calls < min(wanted, self.at_most):
            self.take(samples, task, series.calls)
            if series.calls == wanted and not self.exactly and self.wants_more(series):
                wanted *= 2
        require_refusal(self.target, self.workload.call(task[0], 0, task[1]))

    def measure(self, task: Task) -> dict[str, Any]:
        samples = Samples.empty(task)
        if task[0] not in self.target.operations:  # a module that is sized but not timed
            return {}
        if self.subject.wants_counts and main_counter(self.target.counters):
            is_signing = kind_of(task[0]) == "sign"
            population = self.workload.population(POPULATION, task[1]) if is_signing else None
            if population is None:
                self.sample_in_order(samples, task)
            else:
                self.sample_by_attempts(samples, task, population)
        if self.subject.wants_memory:
            timeout = self.config.timeout
            samples.series.memory = measure_memory(self.subject, self.workload, task, timeout, 1)
        return {"samples": samples.model_dump(), "description": self.target.description}


def measure_sequentially(subject: Subject, config: Config) -> None:
    """Fills in the subject's samples. Deterministic ones are cached."""
    for task in tasks_of(subject.cell, config.message_lengths):
        # A fresh target each time, so that no figure depends on what was measured before it.
        with ExitStack() as resources:
            sampler = _Sampler(subject, config, resources)
            if subject.backend.deterministic:
                inputs = sampling_key(subject.cell, subject.backend, subject.artifact, config, task)
                found = cache.value(inputs, partial(sampler.measure, task))
            else:
                found = sampler.measure(task)
        if found:
            subject.samples[task] = Samples.model_validate(found["samples"])
            subject.description = found["description"]
