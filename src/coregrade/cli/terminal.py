"""Progress and messages. They go to standard error, which leaves standard output to results."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

messages = Console(stderr=True, markup=False, emoji=False, highlight=False)
results = Console(markup=False, emoji=False, highlight=False)


def printable(text: str) -> str:
    """A file name must not be able to send control codes to the terminal."""
    return "".join(character if character.isprintable() else "?" for character in text)


def say(text: str, style: str | None = None) -> None:
    messages.print(printable(text), style=style, soft_wrap=True)


@contextmanager
def progress_bar() -> Iterator[Callable[[str, float, float], None]]:
    """Yields a function of a description, the amount done and the total."""
    columns = (TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn(), TimeRemainingColumn())
    with Progress(
        *columns, console=messages, transient=True, redirect_stdout=False, disable=not messages.is_terminal
    ) as bar:
        task = bar.add_task("Starting", total=None)
        yield lambda description, done, total: bar.update(
            task, description=printable(description), completed=done, total=total
        )
