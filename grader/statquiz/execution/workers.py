"""The same work on many items: here, on every core, or on a Dask cluster.

The work must be a pure function of its arguments. Only the calling process writes files, so the
results do not depend on where they were made, and a worker that dies leaves nothing behind.
"""

from __future__ import annotations

import gc
import multiprocessing
import os
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import (
    BrokenExecutor,
    Executor,
    Future,
    ProcessPoolExecutor,
    ThreadPoolExecutor,
)
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from typing import Any, TypeVar

from statquiz.errors import InputError, StatquizError
from statquiz.execution.progress import tracked
from statquiz.execution.spawning import MOST_ON_WINDOWS, WithoutScript
from statquiz.files.shell import install_line

T = TypeVar("T")
R = TypeVar("R")

# Work shorter than this is not worth starting processes for.
_WORTH_SHARING = 0.3 if sys.platform == "linux" else 5.0
# A batch is long enough to hide the cost of sending it, and short enough to share out evenly.
_BATCH_SECONDS, _LARGEST_BATCH, _CLUSTER_BATCH = 0.08, 25, 4
_BATCHES_AHEAD = 4
_OBJECTS_PER_COLLECTION = 500_000
_WORTH_COLLECTING = 500


def cores() -> int:
    """The number of cores that this process may use."""
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


@dataclass(frozen=True, slots=True)
class Workers:
    """So many local processes, or the cluster of the Dask scheduler at an address.

    By default every core is used.
    """

    jobs: int | None = None
    scheduler: str | None = None

    def map(
        self,
        function: Callable[[T], R],
        items: Iterable[T],
        total: int,
        description: str,
        *,
        batch: int | None = None,
    ) -> Generator[R, None, None]:
        """The results in the order of the items, which are read only as they are needed.

        Slow work names its largest `batch`, and goes to the workers with no trial of its pace.
        """
        if self.scheduler:
            results = self._on_cluster(function, iter(items))
        else:
            results = self._locally(function, iter(items), total, batch)
        with rarely_collecting():
            yield from tracked(results, description, total)

    def _locally(
        self, function: Callable[[T], R], items: Iterator[T], total: int, batch: int | None
    ) -> Iterator[R]:
        jobs = self.jobs or cores()
        seconds = _BATCH_SECONDS
        # The first item fills caches that forked workers inherit. The second shows the pace.
        for item in islice(items, 0 if batch else 2):
            start = time.perf_counter()
            result = function(item)
            seconds = time.perf_counter() - start
            yield result
        if jobs == 1 or total < 4 or seconds * (total - 2) < _WORTH_SHARING:
            yield from map(function, items)
            return
        ahead = jobs * _BATCHES_AHEAD
        largest = max(1, min(batch or _LARGEST_BATCH, total // ahead))
        with _pool(jobs) as pool:
            sizes = (largest if batch else 1, largest)
            yield from _batched(pool, function, items, sizes, ahead)

    def _on_cluster(self, function: Callable[[T], R], items: Iterator[T]) -> Iterator[R]:
        with _client(self.scheduler or "") as client:
            threads = max(sum(client.nthreads().values()), 1)
            pool = client.get_executor(pure=False)
            sizes = (_CLUSTER_BATCH, _CLUSTER_BATCH)
            yield from _batched(pool, function, items, sizes, threads * _BATCHES_AHEAD)


def collect_rarely() -> None:
    """Run the garbage collector seldom: papers are many small objects with no cycles to find."""
    gc.set_threshold(_OBJECTS_PER_COLLECTION, *gc.get_threshold()[1:])


@contextmanager
def rarely_collecting() -> Iterator[None]:
    """`collect_rarely` for the time of a block."""
    before = gc.get_threshold()
    collect_rarely()
    try:
        yield
    finally:
        gc.set_threshold(*before)


def collect_after(students: int) -> None:
    """Free what the work on a large class has left behind, since the collector seldom runs.

    A small class is not worth a search of all the program's memory.
    """
    if students >= _WORTH_COLLECTING:
        gc.collect()


def _pool(jobs: int) -> Executor:
    if sys.platform != "linux":
        return ProcessPoolExecutor(min(jobs, MOST_ON_WINDOWS), WithoutScript(), _follow_parent)
    # Typst's own threads do not survive a fork, and a child that waits for them never ends.
    if "typst" in sys.modules:
        return ThreadPoolExecutor(jobs)
    return ProcessPoolExecutor(jobs, multiprocessing.get_context("fork"), _follow_parent)


def _batched(
    pool: Executor,
    function: Callable[[T], R],
    items: Iterator[T],
    sizes: tuple[int, int],
    ahead: int,
) -> Iterator[R]:
    """Send the items to the pool in batches, at most `ahead` of them at a time.

    Between the least and the largest of `sizes`, a batch is sized by the pace of the last one
    that came back, since the first items are far slower than the rest.
    `Executor.map` would read every item at once, and hold every result that is not yet wanted.
    """
    waiting: deque[Future[tuple[list[R], float]]] = deque()
    size, (least, largest) = sizes[0], sizes
    try:
        while batch := list(islice(items, size)):
            waiting.append(pool.submit(_each, function, batch))
            if len(waiting) >= ahead:
                results, seconds = waiting.popleft().result()
                fitting = int(_BATCH_SECONDS * len(results) / max(seconds, 1e-6))
                size = max(least, min(fitting, largest))
                yield from results
        while waiting:
            yield from waiting.popleft().result()[0]
    except BrokenExecutor:
        problem = "A worker process was stopped, perhaps for lack of memory."
        raise StatquizError(problem, "Run the command again, with `--jobs 1`.") from None
    finally:
        for future in waiting:
            future.cancel()


def _each(function: Callable[[T], R], batch: list[T]) -> tuple[list[R], float]:
    """The results, and the seconds that they took."""
    start = time.perf_counter()
    return [function(item) for item in batch], time.perf_counter() - start


def _follow_parent() -> None:
    """End this worker when its parent ends, even by a signal that it cannot catch."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


@contextmanager
def _client(address: str) -> Iterator[Any]:
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        mend = f"Install it with `{install_line('cluster')}`."
        raise InputError("`--scheduler` needs Dask.", mend) from None
    try:
        client = Client(address, timeout=10, set_as_default=False)
    except (OSError, ValueError):
        mend = "Give the address that `dask scheduler` prints, such as tcp://10.0.0.5:8786."
        raise InputError(f"No Dask scheduler answers at {address}.", mend) from None
    with client:
        if not client.nthreads():
            raise InputError(
                "This cluster has no workers.", f"Start some: `dask worker {address}`."
            )
        try:
            yield client
        except KilledWorker:
            problem = "The same work has stopped several of the cluster's workers."
            raise StatquizError(problem, "Give them more memory, and grade again.") from None
