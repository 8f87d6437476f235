# mypyc: compile
"""Races the learner's best moves against each other, in as many worlds as it takes to tell them apart."""

import math
from typing import Final, cast, final

from mypy_extensions import i64

from deckcli.effects.board import Board
from deckcli.engine.policy import Policy
from deckcli.engine.rng import Rng
from deckcli.engine.state import State
from deckcli.engine.zone import Zone
from deckcli.players.features import Features
from deckcli.players.lookahead import DOUBT, MOST_TRIED, Line, Lookahead
from deckcli.players.weights import Weights

# In the log-odds of winning, for each period that it looks ahead.
_USUAL_SPREAD: Final = 0.2
"""Two moves that fare alike in the first worlds may yet differ by so much in the next."""
_NEGLIGIBLE: Final = 0.005


@final
class Planner(Policy):
    """The more worlds a game allows, the unlikelier the moves that it tries, and the more it trusts them."""

    def __init__(self, board: Board, features: Features, weights: Weights) -> None:
        self.features: Final = features
        self.lookahead: Final = Lookahead(board, features, weights)
        self.least_chance: Final = 0.02 / float(features.worlds)
        self.boldness: Final = min(10.0 * float(features.worlds), 40.0)
        """What a lead in the log-odds counts for, against the learner's own score of a move."""

    def choose(self, state: State, moves: Zone, rng: Rng) -> i64:
        board = cast(Board, state)
        lookahead = self.lookahead
        lookahead.shortlist(board, moves, MOST_TRIED, self.least_chance, True)
        worlds: i64 = 0
        while lookahead.tried > 1 and worlds < self.features.worlds:
            lookahead.try_world(board, moves, worlds, self.features.periods_ahead, rng)
            worlds += 1
            if lookahead.is_certain():
                break
            # A pair of worlds has seen both sides of each coin. Too few would miss the rare outcomes.
            if worlds % 2 == 0 and 4 * worlds >= self.features.worlds:
                self._drop_beaten(worlds)
        return moves.get(self._leader().place)

    def _merit(self, line: Line) -> float:
        return line.odds + line.score / self.boldness

    def _leader(self) -> Line:
        lines = self.lookahead.lines
        leader = lines[0]
        for index in range(i64(1), self.lookahead.tried):
            if self._merit(lines[index]) > self._merit(leader):
                leader = lines[index]
        return leader

    def _drop_beaten(self, worlds: i64) -> None:
        """Those that more worlds are unlikely to put in a lead that matters."""
        leader = self._leader()
        to_beat = self._merit(leader) + _NEGLIGIBLE * float(self.features.periods_ahead)
        for index in range(self.lookahead.tried - 1, -1, -1):
            line = self.lookahead.lines[index]
            if line is not leader and self._merit(line) + 2.0 * self._error(leader, line, worlds) < to_beat:
                self.lookahead.drop(index)

    def _error(self, one: Line, other: Line, worlds: i64) -> float:
        """The standard error of the difference in their log-odds."""
        squares = 0.0
        for world in range(worlds):
            deviation = (one.chances[world] - one.mean) - (other.chances[world] - other.mean)
            squares += deviation * deviation
        mean = (one.mean + other.mean) / 2.0
        slope = (mean + DOUBT) * (1.0 + DOUBT - mean)
        usual = _USUAL_SPREAD * float(self.features.periods_ahead)
        return math.sqrt(squares / (slope * slope) + usual * usual) / float(worlds)
