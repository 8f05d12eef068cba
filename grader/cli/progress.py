import contextlib
import sys
from collections.abc import Callable, Iterator


@contextlib.contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int], Callable[[], None]]]:
    """Yields a function that is told the total, and returns what to call after each item."""
    with contextlib.ExitStack() as stack:

        def progress(total: int) -> Callable[[], None]:
            if not sys.stderr.isatty():
                return lambda: None
            from rich.console import Console
            from rich.progress import MofNCompleteColumn, Progress

            columns = *Progress.get_default_columns(), MofNCompleteColumn()
            bar = stack.enter_context(Progress(*columns, console=Console(stderr=True)))
            task = bar.add_task(label, total=total)
            return lambda: bar.advance(task)

        yield progress
