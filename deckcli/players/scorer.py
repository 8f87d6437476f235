# mypyc: compile
"""Scores moves at sight, without trying them."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from deckcli.effects.board import Board
from deckcli.engine.rng import Rng
from deckcli.engine.zone import Zone
from deckcli.players.features import OF_MOVE, OF_POSITION, Features
from deckcli.players.weights import ABSENT, Weights, lengthened

_NEGLIGIBLE: Final = 0.001


@final
class Scorer:
    """The lists below are of the latest choice, move by move."""

    def __init__(self, features: Features, weights: Weights) -> None:
        self.features: Final = features
        self.weights: Final = weights.scorer
        self.scores = vec[float]()
        self.chances = vec[float]()
        self.lessons = vec[float]()
        """How much each score should rise."""
        self.shared: i64 = 0
        """So many of the features' columns are the position's."""
        self.row_ends: Final = Zone()
        self.column_ends: Final = Zone()
        # Moves have rows in common, and each such row meets the position's columns only once.
        self.met: Final = Zone()
        self.met_totals = vec[float]([0.0] * 64)

    def score(self, board: Board, legal: Zone) -> i64:
        """Fills `scores`, and returns the index of the best."""
        if legal.size > len(self.scores):
            self.scores = lengthened(self.scores, 2 * legal.size)
            self.chances = self.scores[:]
            self.lessons = self.scores[:]
        features = self.features
        rows = features.rows
        columns = features.columns
        weights = self.weights
        scores = self.scores
        rows.clear()
        columns.clear()
        self.row_ends.clear()
        self.column_ends.clear()
        self.met.clear()
        features.cursor = OF_POSITION
        features.see_choice(board, legal)
        self.shared = columns.size
        best: i64 = 0
        for index in range(legal.size):
            first_row = rows.size
            first_column = columns.size
            features.cursor = OF_MOVE
            features.see_move(legal.get(index))
            self.row_ends.push(rows.size)
            self.column_ends.push(columns.size)
            score = 0.0
            for row in range(first_row, rows.size):
                start = weights.find(rows.get(row))
                if start != ABSENT:
                    at = self.met.find(start)
                    if at < 0:
                        at = self._meet(start, weights.total(start, columns, 0, self.shared))
                    score += self.met_totals[at] + weights.total(start, columns, first_column, columns.size)
            scores[index] = score
            if score > scores[best]:
                best = index
        return best

    def _meet(self, start: i64, total: float) -> i64:
        at = self.met.size
        if at == len(self.met_totals):
            self.met_totals = lengthened(self.met_totals, 2 * at)
        self.met.push(start)
        self.met_totals[at] = total
        return at

    def weigh(self, board: Board, legal: Zone) -> i64:
        """As `score`, and fills `chances` too."""
        best = self.score(board, legal)
        self.soften(legal.size, best)
        return best

    def soften(self, count: i64, best: i64) -> None:
        """Fills `chances` with the softmax of the scores."""
        scores = self.scores
        chances = self.chances
        total = 0.0
        for index in range(count):
            chances[index] = math.exp(max(scores[index] - scores[best], -50.0))
            total += chances[index]
        for index in range(count):
            chances[index] /= total

    def learn(self, rate: float) -> None:
        """Moves the weights of the latest choice by `lessons`."""
        weights = self.weights
        rows = self.features.rows
        columns = self.features.columns
        self.met.clear()
        first_row: i64 = 0
        first_column = self.shared
        for index in range(self.row_ends.size):
            lesson = self.lessons[index]
            if abs(lesson) >= _NEGLIGIBLE:
                for row in range(first_row, self.row_ends.get(index)):
                    start = weights.find_or_add(rows.get(row))
                    weights.teach(start, columns, first_column, self.column_ends.get(index), lesson, rate)
                    at = self.met.find(start)
                    if at < 0:
                        at = self._meet(start, 0.0)
                    self.met_totals[at] += lesson
            first_row = self.row_ends.get(index)
            first_column = self.column_ends.get(index)
        for at in range(self.met.size):
            if abs(self.met_totals[at]) >= _NEGLIGIBLE:
                weights.teach(self.met.get(at), columns, 0, self.shared, self.met_totals[at], rate)


def uniform(rng: Rng) -> float:
    return float(rng.word()) / 4294967296.0


def sample(shares: vec[float], count: i64, rng: Rng) -> i64:
    """An index below `count`, in proportion to its share."""
    total = 0.0
    for index in range(count):
        total += shares[index]
    left = total * uniform(rng)
    for index in range(count - 1):
        left -= shares[index]
        if left < 0.0:
            return index
    return count - 1
