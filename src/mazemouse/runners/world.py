"""What a student's code finds round it: its own builtins, imports and standard streams."""

import builtins
import io
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from types import ModuleType, SimpleNamespace
from typing import Any, NoReturn

import mazemouse
from mazemouse.checker.submission import File, Submission
from mazemouse.checker.trace import Halt
from mazemouse.checker.watching.probe import Probe
from mazemouse.core import words
from mazemouse.runners.instrument import PROBE, compiled
from mazemouse.runners.watched import WatchedModel

MAIN = "submission"
SEARCHES = ("solve", "trials", "MazeModel")


class World:
    """Made afresh for each maze, so nothing that the code keeps carries over."""

    def __init__(self, submission: Submission, probe: Probe) -> None:
        self._probe = probe
        self._main, *helpers = submission.files()
        self._helpers = {file.name.removesuffix(".py"): file for file in helpers}
        self._modules: dict[str, ModuleType] = {}
        self._model_class = type("StudentModel", (WatchedModel,), {PROBE: probe})
        self._builtins = vars(builtins) | {
            PROBE: probe,
            "__import__": self._import,
            "input": self._input,
            "exit": sys.exit,
            "quit": sys.exit,
            "breakpoint": _nothing,
        }

    def load(self) -> ModuleType:
        return self._run(MAIN, self._main)

    @contextmanager
    def entered(self) -> Iterator[None]:
        before = sys.stdin, sys.stdout, sys.stderr, time.sleep
        sys.stdin = io.TextIOWrapper(io.BytesIO(), "utf-8")
        sys.stdout = sys.stderr = io.TextIOWrapper(
            _Printer(self._probe), "utf-8", "replace", newline="", write_through=True
        )
        time.sleep = _nothing  # slowing the search down is for people, and there are none here
        try:
            yield
        finally:
            sys.stdin, sys.stdout, sys.stderr, time.sleep = before
            for name in self._modules:
                sys.modules.pop(name, None)

    def _run(self, name: str, file: File) -> ModuleType:
        module = self._modules[name] = ModuleType(name)
        module.__file__ = file.name
        vars(module)["__builtins__"] = self._builtins
        sys.modules[name] = module  # `dataclasses` looks a class's module up
        exec(compiled(file, frozenset(self._helpers)), vars(module))
        return module

    def _import(self, name: str, *context: Any, **options: Any) -> Any:
        package = name.partition(".")[0]
        if package == "mazemouse":
            if name.startswith("mazemouse.searches"):
                self._probe.halt(Halt.BUILT_IN)
            builtins.__import__(name)  # which raises if there is no such module
            return self._package
        if name in self._helpers and name not in sys.stdlib_module_names:
            return self._modules.get(name) or self._run(name, self._helpers[name])
        return builtins.__import__(name, *context, **options)

    @cached_property
    def _package(self) -> ModuleType:
        """One stand-in for mazemouse, whichever of its modules is asked for."""
        package = ModuleType("mazemouse")
        contents = vars(package)
        contents.update(Cell=words.Cell, Location=words.Location, Status=words.Status)
        contents.update(MazeError=mazemouse.MazeError, StudentModel=self._model_class)
        contents.update(play=_nothing, check=_not_checked, exercise=package, student=package)
        contents["__all__"] = [*mazemouse.__all__, "StudentModel"]
        contents["__getattr__"] = self._stand_in_for
        return package

    def _stand_in_for(self, name: str) -> Callable[..., Any]:
        """Most of the library needs NumPy, which is loaded only if it is really used."""
        if name not in mazemouse.__all__:
            raise AttributeError(f"module 'mazemouse' has no attribute {name!r}")

        def call(*arguments: Any, **options: Any) -> Any:
            if name in SEARCHES and self._probe.model is not None:
                self._probe.halt(Halt.BUILT_IN)
            return getattr(mazemouse, name)(*arguments, **options)

        if name == "MazeModel":  # a class, because code may inherit from it
            return type(name, (), {"__new__": lambda _, *arguments: call(*arguments)})
        return call

    def _input(self, prompt: object = "") -> NoReturn:
        self._probe.halt(Halt.INPUT)


class _Printer(io.RawIOBase):
    def __init__(self, probe: Probe) -> None:
        self._probe = probe

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self._probe.write(bytes(data).decode(errors="replace"))
        return len(data)

    def close(self) -> None:
        """Code may wrap it anew, and the old wrapper then closes it."""


def _nothing(*_: object, **__: object) -> None:
    pass


def _not_checked(*_: object, **__: object) -> SimpleNamespace:
    """A file may check itself, but not from inside a check."""
    return SimpleNamespace(passed=True, verdict="", mistakes=[])
