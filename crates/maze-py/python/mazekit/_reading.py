"""From what a caller has to a native maze."""

import io
import json
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _graph, _native, _options
from ._graph import Graph
from ._native import MazeError

_FILE_NAME = re.compile(r"\w\.[a-z]{3,4}$")


@dataclass(frozen=True)
class Content:
    """The bytes of a file, kept so that they can be read again with other options."""

    data: bytes
    path: str | None = None
    index: int | None = None

    def read(self, options: Mapping[str, Any]) -> _native.Maze:
        return _native.Maze.read(self.data, self.path, self.index, _options.settings(options))


@dataclass(frozen=True)
class Numbers:
    """An array in a form that the native side takes as it is."""

    array: NDArray[Any]

    def read(self, options: Mapping[str, Any]) -> _native.Maze:
        if options.get("format", "npy") != "npy":
            raise MazeError("an array has no format to choose")
        return _native.Maze.from_array(self.array, _options.settings(options))


def of_file(path: _options.PathLike, index: int | None) -> Content:
    """Load a file."""
    os.stat(path)  # A missing file raises what it does anywhere else in Python.
    if index is not None and index < 0:
        raise MazeError(f"index counts from 0, so it cannot be {index}")
    return Content(_native.Maze.load(path), os.path.abspath(path), index)


def of(source: object, options: Mapping[str, Any], *, copy: bool) -> Content | Numbers | Graph:
    """Take text, bytes, a path object, a graph, or whatever NumPy makes an array of."""
    if isinstance(source, os.PathLike):
        return of_file(source, None)
    if isinstance(source, str):
        if "\n" not in source and (os.path.exists(source) or _FILE_NAME.search(source)):
            raise MazeError(f"a string is a maze's text; use mazekit.load({source!r}) for a file")
        return Content(source.encode())
    if isinstance(source, bytes | bytearray):
        return Content(bytes(source))
    if graph := _graph.of(source, options):
        return graph
    if np.ma.is_masked(source):
        raise MazeError("the array has masked cells; say what they are with .filled()")
    try:
        array = np.asarray(source)
    except ValueError:
        # The JSON reader says which row is the ragged one.
        return _as_json(source)
    if array.ndim == 0:
        raise TypeError(f"a maze is an array, nested lists or text, not {type(source).__name__}")
    if array.dtype.kind in "OSU":
        return _as_json((array.astype(str) if array.dtype.kind == "S" else array).tolist())
    if "stairs" in options and array.ndim == 3:
        np.save(file := io.BytesIO(), array)
        return Content(file.getvalue())
    return Numbers(_plain(array, copy))


def _as_json(rows: Any) -> Content:
    # A row to a line, so that an error's line is the row's number.
    lines = (json.dumps(row, default=lambda cell: np.asarray(cell).tolist()) for row in rows)
    return Content(("[" + ",\n".join(lines) + "]").encode())


def _plain(array: NDArray[Any], copy: bool) -> NDArray[Any]:
    if array.ndim != 2:
        raise MazeError(f"a maze has two dimensions, but the array's shape is {array.shape}")
    _native.Maze.check_size(*array.shape)
    if array.dtype.kind not in "biufc":
        raise MazeError(f"the array holds {array.dtype}, which are not numbers")
    if array.dtype.kind == "c":
        if array.imag.any():
            raise MazeError("the array holds numbers that are not real")
        array = array.real
    if array.dtype.kind == "b":
        array = array.view(np.uint8)
    is_odd_float = array.dtype.kind == "f" and array.itemsize not in (4, 8)
    dtype = np.dtype(float) if is_odd_float else array.dtype.newbyteorder("=")
    return np.array(array, dtype, order="C") if copy else np.require(array, dtype, ["C", "A"])
