# mypyc: compile
"""What a player has learned, and its two forms as bytes."""

import math
import sys
import zlib
from array import array
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from deckcli.engine.zone import Zone
from deckcli.players.keys import scattered

COLUMNS: Final = 1000
"""Of each row of the scorer. A power of two would crowd every row into the same lines of the CPU's cache."""
ABSENT: Final = -1

_FORMAT: Final = b"deckcli weights 1\n"
_GRAIN: Final = 1024.0
"""Stored weights are whole numbers of one part in so many."""
_MEMORY: Final = 0.999


@final
class Rows:
    """Rows of weights, found by key. A row is made when it is first taught, and until then counts as 0."""

    def __init__(self, width: i64, caution: float) -> None:
        self.width = width
        self.caution = caution
        """The larger, the smaller a weight's first steps."""
        self.keys: Final = Zone()
        """In the order of the rows."""
        self.slots: Final = Zone()
        """An open hash table of pairs: a key, and where its row starts."""
        self.slots.fill(128, ABSENT)
        self.values = vec[float]()
        self.squares = vec[float]()
        """For each weight, a fading sum of its squared errors. It is empty until the first lesson."""

    def find(self, key: i64) -> i64:
        """Where the row starts in `values`, or ABSENT."""
        return self.slots.get(self._slot(key) + 1)

    def _slot(self, key: i64) -> i64:
        slots = self.slots
        mask = slots.size - 2
        at = scattered(key) & mask
        while slots.get(at) != key and slots.get(at) != ABSENT:
            at = (at + 2) & mask
        return at

    def find_or_add(self, key: i64) -> i64:
        start = self.find(key)
        if start != ABSENT:
            return start
        start = self.keys.size * self.width
        self.keys.push(key)
        if start + self.width > len(self.values):
            self.values = lengthened(self.values, start + (start >> 1) + self.width)
        if 8 * self.keys.size > self.slots.size:
            self.slots.fill(2 * self.slots.size, ABSENT)
            for row in range(self.keys.size):
                self._enter(row)
        else:
            self._enter(self.keys.size - 1)
        return start

    def _enter(self, row: i64) -> None:
        at = self._slot(self.keys.get(row))
        self.slots.put(at, self.keys.get(row))
        self.slots.put(at + 1, row * self.width)

    def total(self, start: i64, columns: Zone, first: i64, stop: i64) -> float:
        """The sum of a row's weights at some of the listed columns."""
        values = self.values
        listed = columns.items
        total = 0.0
        for index in range(first, stop):
            total += values[start + listed[index]]
        return total

    def teach(self, start: i64, columns: Zone, first: i64, stop: i64, error: float, rate: float) -> None:
        self._make_room()
        values = self.values
        squares = self.squares
        for index in range(first, stop):
            _nudge(values, squares, start + columns.get(index), error, rate, self.caution)

    def teach_sized(self, pairs: Zone, first: i64, error: float, rate: float) -> None:
        """From `first` on, each pair is a weight's place and the size by which its error is multiplied."""
        self._make_room()
        values = self.values
        squares = self.squares
        for index in range(first, pairs.size, 2):
            _nudge(values, squares, pairs.get(index), error * float(pairs.get(index + 1)), rate, self.caution)

    def _make_room(self) -> None:
        if len(self.squares) < len(self.values):
            self.squares = lengthened(self.squares, len(self.values))

    def write(self, out: list[int]) -> None:
        """Appends the number of rows, and for each its key and its weights that are not 0, counted."""
        out.append(self.keys.size)
        for row in range(self.keys.size):
            out.append(self.keys.get(row))
            count_at = len(out)
            out.append(0)
            for column in range(self.width):
                value = self.values[row * self.width + column]
                if value != 0.0:
                    grains: i64 = math.floor(value * _GRAIN + 0.5)
                    if grains:
                        out.append((2 * abs(grains) + i64(grains < 0)) << 10 | column)
            out[count_at] = len(out) - count_at - 1

    def read(self, numbers: list[int], at: i64) -> i64:
        """Returns where its part of the numbers ends."""
        rows: i64 = numbers[at]
        at += 1
        for _ in range(rows):
            start = self.find_or_add(numbers[at])
            count: i64 = numbers[at + 1]
            at += 2
            for _ in range(count):
                packed: i64 = numbers[at]
                size = float(packed >> 11) / _GRAIN
                self.values[start + (packed & 1023)] = -size if packed >> 10 & 1 else size
                at += 1
        return at

    def snapshot(self) -> tuple[list[int], bytes, bytes]:
        return self.keys.to_list(), _packed(self.values), _packed(self.squares)

    def restore(self, snapshot: tuple[list[int], bytes, bytes]) -> None:
        for key in snapshot[0]:
            self.find_or_add(key)
        self.values = _unpacked(snapshot[1])
        self.squares = _unpacked(snapshot[2])


def _nudge(
    values: vec[float], squares: vec[float], at: i64, error: float, rate: float, caution: float
) -> None:
    """A weight that is often corrected moves less each time, as in RMSProp."""
    square = _MEMORY * squares[at] + error * error
    squares[at] = square
    values[at] += rate * error / math.sqrt(square + caution)


def lengthened(values: vec[float], length: i64) -> vec[float]:
    longer = array("d", bytes(memoryview(values)) + bytes(8 * (length - len(values))))
    return vec[float](longer)


def _packed(values: vec[float]) -> bytes:
    return zlib.compress(memoryview(values), 1)


def _unpacked(data: bytes) -> vec[float]:
    return vec[float](array("d", zlib.decompress(data)))


@final
class Weights:
    def __init__(self, data: bytes = b"") -> None:
        """Raises ValueError unless `data` is empty or comes from `to_bytes`."""
        self.scorer: Final = Rows(COLUMNS, 0.1)
        self.value: Final = Rows(1, 1.0)
        if data:
            numbers = _numbers(data)
            self.value.read(numbers, self.scorer.read(numbers, 0))

    def to_bytes(self) -> bytes:
        numbers: list[int] = []
        self.scorer.write(numbers)
        self.value.write(numbers)
        packed = array("q", numbers)
        if sys.byteorder == "big":
            packed.byteswap()
        return _FORMAT + zlib.compress(packed.tobytes())


def _numbers(data: bytes) -> list[int]:
    if not data.startswith(_FORMAT):
        raise ValueError("these are not weights of this version")
    try:
        packed = array("q", zlib.decompress(data[len(_FORMAT) :]))
    except zlib.error as error:
        raise ValueError("the weights are damaged") from error
    if sys.byteorder == "big":
        packed.byteswap()
    return packed.tolist()
