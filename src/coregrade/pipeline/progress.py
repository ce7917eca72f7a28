"""Work through a slide's parts on threads, and say how far that has come."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from typing import TypeVar

Progress = Callable[[float], None]
"""Takes the share that is done, from 0 to 1."""
Part = TypeVar("Part")
Outcome = TypeVar("Outcome")
_AHEAD = 16


def part_of(progress: Progress, start: float, end: float) -> Progress:
    return lambda done: progress(start + done * (end - start))


def tracked(
    pool: Executor, work: Callable[[Part], Outcome], parts: Sequence[Part], progress: Progress
) -> Iterator[tuple[Part, Outcome]]:
    """Each part with its outcome, in order. Only a few are under way at once, which bounds memory."""
    pending = deque(pool.submit(work, part) for part in parts[:_AHEAD])
    for number, part in enumerate(parts):
        if number + _AHEAD < len(parts):
            pending.append(pool.submit(work, parts[number + _AHEAD]))
        yield part, pending.popleft().result()
        progress((number + 1) / len(parts))
