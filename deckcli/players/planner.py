# mypyc: compile
"""Tries the learner's best moves, lets it finish the turn after each, and compares the positions."""

import math
from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from deckcli.effects.board import Board
from deckcli.engine.policy import Policy
from deckcli.engine.rng import Rng
from deckcli.engine.state import PLAYING, State
from deckcli.engine.zone import Zone
from deckcli.players.features import Features
from deckcli.players.learner import Learner
from deckcli.players.weights import Weights

MOST_TRIED: Final = 8
_MOST_WORLDS: Final = 256
_HURRY: Final = 0.002
"""The price of each further choice, so that of two equal lines the shorter wins."""
_MOST_MOVES_A_TURN: Final = 150
_DOUBT: Final = 0.002
"""Keeps the log-odds of a finished game finite."""


@final
class Line:
    """A move that is being tried, and how it has fared."""

    def __init__(self) -> None:
        self.place: i64 = 0
        """Among the legal moves."""
        self.score = 0.0
        self.chances = vec[float]([0.0] * _MOST_WORLDS)
        """To win after it, in each world."""
        self.choices: i64 = 0
        """That the player went on to make, in the first world."""
        self.is_certain = False
        """It met no luck and no unseen card, so it goes the same way in every world."""
        self.mean = 0.0
        self.odds = 0.0
        """The log-odds of winning after it."""


@final
class Planner(Policy):
    def __init__(self, board: Board, features: Features, weights: Weights) -> None:
        self.features: Final = features
        self.learner: Final = Learner(board, features, weights)
        self.world: Final = cast(Board, board.twin())
        """The position with the unseen cards dealt anew."""
        self.trial: Final = cast(Board, board.twin())
        self.answers: Final = Zone(64)
        self.sequel: Final = Zone(64)
        """The player's further moves in the first period of the latest trial."""
        self.lines: Final = [Line() for _ in range(MOST_TRIED)]
        self.tried: i64 = 0
        """So many of the lines are in use, the learner's favourite first."""
        self.most: i64 = 4
        self.least = 0.005
        self.boldness = 20.0
        self.nerve = 1.0
        self.usual_spread = 0.1
        self.indifference = 0.0
        self.skips = True
        self.mirrors = True
        self.rollouts: i64 = 0

    def choose(self, state: State, moves: Zone, rng: Rng) -> i64:
        board = cast(Board, state)
        scorer = self.learner.scorer
        scorer.soften(moves.size, self.learner.favourite(board, moves))
        self.shortlist(moves.size, self.most, self.least)
        worlds: i64 = 0
        while self.tried > 1 and worlds < self.features.worlds:
            self.try_world(board, moves, worlds, self.features.periods_ahead, rng)
            worlds += 1
            if worlds % 2 == 0 or self.is_certain():
                self._drop_beaten(worlds)
        return moves.get(self.lines[self._leader()].place)

    def shortlist(self, count: i64, most: i64, least: float) -> None:
        """Takes the scorer's favourite, and those next to it that have at least such a chance."""
        chances = self.learner.scorer.chances
        self.tried = 0
        while self.tried < min(most, count):
            best: i64 = -1
            for index in range(count):
                if (best < 0 or chances[index] > chances[best]) and not self._has(index):
                    best = index
            if self.tried and chances[best] < least:
                return
            self.add(best)

    def add(self, place: i64) -> None:
        if not self._has(place):
            line = self.lines[self.tried]
            line.place = place
            line.score = self.learner.scorer.scores[place]
            self.tried += 1

    def _has(self, place: i64) -> bool:
        found = False
        for index in range(self.tried):
            found = found or self.lines[index].place == place
        return found

    def _drop(self, index: i64) -> None:
        self.tried -= 1
        self.lines[index], self.lines[self.tried] = self.lines[self.tried], self.lines[index]

    def is_certain(self) -> bool:
        certain = True
        for index in range(self.tried):
            certain = certain and self.lines[index].is_certain
        return certain

    def try_world(self, board: Board, legal: Zone, world: i64, periods: i64, rng: Rng) -> None:
        """Deals the world of that number, from 0 on, in which all the moves meet the same luck.

        Coins fall heads and tails by turns, and the other way round in the next world.
        """
        me = board.to_move
        heads_first = rng.below(2) if world == 0 else 1 - self.world.luck
        self.world.copy_from(board)
        self.world.resample_hidden(me, rng)
        self.world.luck = heads_first
        index: i64 = 0
        while index < self.tried:
            line = self.lines[index]
            if world and line.is_certain:
                line.chances[world] = line.chances[0]
            else:
                flipped = self._play_on(legal.get(line.place), periods)
                if world == 0:
                    line.choices = self.sequel.size
                    line.is_certain = not flipped and not self.trial.has_met_the_unknown(self.world, me)
                if world == 0 and index == 0 and self.skips:
                    self._drop_sequel(legal)
                line.chances[world] = self.learner.value.chance(self.trial, me)
            line.mean = (line.mean * float(world) + line.chances[world]) / float(world + 1)
            odds = math.log((line.mean + _DOUBT) / (1.0 + _DOUBT - line.mean))
            line.odds = odds - _HURRY * float(line.choices)
            index += 1

    def _drop_sequel(self, legal: Zone) -> None:
        """A move that follows the favourite anyway would only change their order, unless it is the last."""
        for index in range(self.tried - 1, 0, -1):
            if 0 <= self.sequel.find(legal.get(self.lines[index].place)) < self.sequel.size - 1:
                self._drop(index)

    def _play_on(self, move: i64, periods: i64) -> bool:
        """Returns whether a coin was flipped."""
        self.rollouts += 1
        features = self.features
        world = self.world
        period = features.period(world)
        trial = self.trial
        answers = self.answers
        self.sequel.clear()
        trial.copy_from(world)
        trial.luck = world.luck if self.mirrors else i64(-1)
        trial.apply(move)
        ended: i64 = 0
        flipped = False
        for _ in range(_MOST_MOVES_A_TURN * periods):
            flipped = flipped or trial.luck != world.luck
            if features.period(trial) != period and trial.depth == 0:
                period = features.period(trial)
                ended += 1
            if trial.result != PLAYING or ended == periods:
                break
            flipped = flipped or trial.to_move != world.to_move
            trial.legal_moves(answers)
            move = answers.get(self.learner.favourite(trial, answers) if answers.size > 1 else i64(0))
            if trial.to_move == world.to_move and ended == 0 and trial.depth == 0:
                self.sequel.push(move)
            trial.apply(move)
        return flipped

    def _merit(self, line: Line) -> float:
        return line.odds + line.score / self.boldness

    def _leader(self) -> i64:
        best: i64 = 0
        for index in range(i64(1), self.tried):
            if self._merit(self.lines[index]) > self._merit(self.lines[best]):
                best = index
        return best

    def _drop_beaten(self, worlds: i64) -> None:
        """Those that more worlds are unlikely to put in the lead."""
        leader = self.lines[self._leader()]
        for index in range(self.tried - 1, -1, -1):
            line = self.lines[index]
            gap = self._merit(leader) - self._merit(line) + self.indifference
            if line is not leader and gap >= self.nerve * self._error(leader, line, worlds):
                self._drop(index)

    def _error(self, one: Line, other: Line, worlds: i64) -> float:
        """The standard error of the difference in their log-odds."""
        if one.is_certain and other.is_certain:
            return 0.0
        squares = 0.0
        for world in range(worlds):
            deviation = one.chances[world] - other.chances[world] - one.mean + other.mean
            squares += deviation * deviation
        mean = (one.mean + other.mean) / 2.0
        slope = (mean + _DOUBT) * (1.0 + _DOUBT - mean)
        return math.sqrt(squares / (slope * slope) + self.usual_spread * self.usual_spread) / float(worlds)
