# mypyc: compile
"""The chance to win from a position, and learning it from whole games."""

import math
from typing import Final, final

from mypy_extensions import i64

from deckcli.effects.board import Board
from deckcli.engine.state import DRAW, PLAYING
from deckcli.engine.zone import Zone
from deckcli.players.features import WHOLE, Features
from deckcli.players.weights import ABSENT, Rows, Weights


def points(result: i64, viewer: i64) -> float:
    return 0.5 if result == DRAW else 1.0 if result == viewer else 0.0


def _logistic(total: float) -> float:
    return 1.0 / (1.0 + math.exp(min(max(-total / WHOLE, -30.0), 30.0)))


@final
class Value:
    def __init__(self, features: Features, weights: Weights) -> None:
        self.features: Final = features
        self.weights: Final = weights.value

    def chance(self, board: Board, viewer: i64) -> float:
        """A draw counts half."""
        if board.result != PLAYING:
            return points(board.result, viewer)
        facts = self.facts(board, viewer)
        weights = self.weights
        total = 0.0
        for index in range(i64(0), facts.size, 2):
            at = weights.find(facts.get(index))
            if at != ABSENT:
                total += weights.values[at] * float(facts.get(index + 1))
        return _logistic(total)

    def facts(self, board: Board, viewer: i64) -> Zone:
        self.features.facts.clear()
        self.features.see_position(board, viewer)
        return self.features.facts


@final
class Trail:
    """The positions of one game as one player saw them."""

    def __init__(self, weights: Rows) -> None:
        self.weights: Final = weights
        self.facts: Final = Zone()
        """Pairs of a weight's place and a size."""
        self.starts: Final = Zone()

    def add(self, facts: Zone) -> None:
        self.starts.push(self.facts.size)
        for index in range(i64(0), facts.size, 2):
            self.facts.push(self.weights.find_or_add(facts.get(index)))
            self.facts.push(facts.get(index + 1))

    def learn(self, result: float, trust: float, rate: float) -> None:
        """Temporal differences, last position first: `trust` is the λ of TD(λ). It empties the trail."""
        weights = self.weights
        facts = self.facts
        target = result
        while self.starts.size:
            start = self.starts.pop()
            total = 0.0
            for index in range(start, facts.size, 2):
                total += weights.values[facts.get(index)] * float(facts.get(index + 1))
            chance = _logistic(total)
            weights.teach_sized(facts, start, (target - chance) / WHOLE, rate)
            target = chance + trust * (target - chance)
            facts.size = start
