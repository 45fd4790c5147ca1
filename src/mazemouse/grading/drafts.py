"""Chooses which of a student's files to grade. It runs none, so it can never take the best."""

import ast
from collections.abc import Callable
from typing import NamedTuple

from natsort import natsort_key

from mazemouse.checker.reading import Code, is_stub
from mazemouse.checker.submission import Submission
from mazemouse.exercise.handins import imported_by
from mazemouse.exercise.table import METHODS, exercise_of_text
from mazemouse.grading.names import STARTER, is_draft, is_late, stem_of
from mazemouse.grading.uploads import CODE, Upload


class Choice(NamedTuple):
    upload: Upload
    helpers: list[Upload]

    @property
    def submission(self) -> Submission:
        helpers = {helper.name: helper.text for helper in self.helpers}
        return Submission(self.upload.name, self.upload.text, helpers)


def choose(uploads: list[Upload], exercise: str | None) -> Choice | None:
    """Each preference narrows the files down, unless none meets it. Then the newest wins."""
    files = [upload for upload in uploads if upload.is_code]
    if not files:
        return None
    files = _prefer(files, lambda file: file.has_search)
    last_attempt = max(file.attempt for file in files)
    files = _prefer(files, lambda file: file.attempt == last_attempt)
    files = _prefer(files, lambda file: bool(CODE.fullmatch(file.name)))
    files = _prefer(files, lambda file: exercise_written(_alone(file)) is not None)
    if exercise:
        files = _prefer(files, lambda file: exercise_written(_alone(file)) == exercise)
    files = _prefer(files, lambda file: not any(map(is_draft, file.parts[:-1])))
    files = _prefer(files, lambda file: any(map(is_late, file.parts)))
    files = _prefer(files, lambda file: stem_of(file.name).lower() == STARTER)
    files = _prefer(files, lambda file: not is_draft(file.name))
    files = _prefer(files, lambda file: not _is_imported(file, files))
    least_depth = min(len(file.parts) for file in files)
    files = _prefer(files, lambda file: len(file.parts) == least_depth)
    chosen = max(files, key=_newness)
    return Choice(chosen, _helpers_of(chosen, uploads))


def exercise_written(submission: Submission) -> str | None:
    """An untouched starter is an answer to neither exercise."""
    functions = Code(submission).find(ast.FunctionDef)
    searches = [function for function in functions if function.name in METHODS]
    if searches and all(map(is_stub, searches)):
        return None
    exercise = exercise_of_text(submission)
    return exercise.name if exercise else None


def _is_imported(module: Upload, importers: list[Upload]) -> bool:
    for importer in importers:
        files = [f"{name}.py" for name in imported_by(importer.text)]
        if module.name in files and importer.name != module.name:
            return True
    return False


def _prefer(files: list[Upload], is_wanted: Callable[[Upload], bool]) -> list[Upload]:
    if len(files) == 1:
        return files
    return [file for file in files if is_wanted(file)] or files


def _alone(file: Upload) -> Submission:
    return Choice(file, []).submission


def _newness(file: Upload) -> tuple[object, ...]:
    return file.attempt, file.age, natsort_key(file.name)


def _helpers_of(chosen: Upload, uploads: list[Upload]) -> list[Upload]:
    """The newest of each module beside it that it imports, at first or second hand."""
    beside = [upload for upload in uploads if upload.parts[:-1] == chosen.parts[:-1]]
    modules = {upload.name: upload for upload in sorted(beside, key=_newness)}
    del modules[chosen.name]
    needed = [chosen]
    for importer in needed:  # which grows as it is read
        for name in imported_by(importer.text):
            if f"{name}.py" in modules:
                needed.append(modules.pop(f"{name}.py"))
    return needed[1:]
