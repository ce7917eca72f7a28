"""Work through a slide's blocks on threads, and say how far that has come."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from typing import TypeVar

from coregrade.wsi.geometry import Box

Progress = Callable[[float], None]
"""Takes the share that is done, from 0 to 1."""
Outcome = TypeVar("Outcome")
_AHEAD = 16


def part_of(progress: Progress, start: float, end: float) -> Progress:
    return lambda done: progress(start + done * (end - start))


def tracked(
    pool: Executor, work: Callable[[Box], Outcome], blocks: Sequence[Box], progress: Progress
) -> Iterator[tuple[Box, Outcome]]:
    """Each block with its outcome, in order. Only a few are under way at once, which bounds memory."""
    pending = deque(pool.submit(work, block) for block in blocks[:_AHEAD])
    for number, block in enumerate(blocks):
        if number + _AHEAD < len(blocks):
            pending.append(pool.submit(work, blocks[number + _AHEAD]))
        yield block, pending.popleft().result()
        progress((number + 1) / len(blocks))
