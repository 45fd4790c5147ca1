"""The `mazemouse` command: its subcommands, and how any of them ends."""

import errno
import io
import os
import signal
import sys
import threading
from typing import NoReturn

import click

from mazemouse.cli import (
    checking,
    desk,
    exporting,
    grading,
    lab,
    mazes,
    playing,
    statistics,
    worksheet,
)
from mazemouse.core.errors import MazeError

BAD_INPUT = 2
INTERRUPTED = 130
CLOSED_PIPE = 141
GRACE = 0.6  # seconds to tidy up in, after Ctrl-C


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="mazemouse", message="%(prog)s %(version)s")
def app() -> None:
    """A mouse finds its way out of a maze by backtracking, one visible step at a time.

    \b
    Examples:
      mazemouse                            watch a classic maze
      mazemouse new | mazemouse solve -    make one, and solve it
      mazemouse exercise stack             write the search yourself
    """


for command in (
    playing.play,
    mazes.new,
    mazes.solve,
    statistics.trials,
    exporting.export,
    worksheet.worksheet,
    lab.lab,
    desk.desk,
    checking.exercise,
    checking.check,
    grading.grade,
    grading.autograder,
):
    app.add_command(command)


def main() -> None:
    arguments = sys.argv[1:]
    if _names_no_command(arguments):
        arguments.insert(0, "play")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    signal.signal(signal.SIGINT, _interrupt)
    signal.signal(signal.SIGTERM, _interrupt)
    try:
        try:  # not `app()`, which would end a closed pipe with status 1, as `check` does a mistake
            with app.make_context("mazemouse", arguments) as context:
                app.invoke(context)
        finally:
            sys.stdout.flush()
    except click.exceptions.Exit as ending:  # after --help or --version
        sys.exit(ending.exit_code)
    except click.UsageError as error:
        command = error.ctx.command_path if error.ctx else "mazemouse"
        _end(BAD_INPUT, f"{' '.join(error.format_message().split())} See `{command} --help`.")
    except MazeError as error:
        _end(BAD_INPUT, str(error))
    except MemoryError:
        _end(BAD_INPUT, "There is not enough memory for a maze of this size.")
    except OSError as error:
        if _is_closed_pipe(error):
            _end(CLOSED_PIPE)
        _end(BAD_INPUT, f"Cannot use {error.filename or 'the output'}: {error.strerror or error}.")


def _names_no_command(arguments: list[str]) -> bool:
    if not arguments:
        return True
    return arguments[0].startswith("-") and arguments[0] not in ("-h", "--help", "--version")


def _is_closed_pipe(error: OSError) -> bool:
    """Windows gives EINVAL for it, as it does for a bad file name, which the error then carries."""
    if sys.platform == "win32" and error.errno == errno.EINVAL:
        return error.filename is None
    return isinstance(error, BrokenPipeError)


def _interrupt(*_: object) -> NoReturn:
    """The compiler's callbacks can swallow an exception, so a timer stands behind this one."""
    sys.unraisablehook = lambda _: None
    timer = threading.Timer(GRACE, os._exit, [INTERRUPTED])
    timer.daemon = True
    timer.start()
    sys.exit(INTERRUPTED)


def _end(status: int, message: str = "") -> NoReturn:
    if message:
        print(f"mazemouse: {message}", file=sys.stderr)
    sys.stdout = io.StringIO()  # what could not be written must not be tried again at exit
    sys.exit(status)
