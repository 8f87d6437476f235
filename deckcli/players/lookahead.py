# mypyc: compile
"""Tries moves in deals of the unseen cards. The learner plays on, and the value judges where it ends."""

import math
from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from deckcli.effects.board import Board
from deckcli.engine.policy import Policy
from deckcli.engine.rng import Rng
from deckcli.engine.state import PLAYING
from deckcli.engine.zone import Zone
from deckcli.players.features import Features
from deckcli.players.learner import Learner
from deckcli.players.weights import Weights

MOST_TRIED: Final = 5
DOUBT: Final = 0.002
"""Keeps the log-odds of a finished game finite."""

_HURRY: Final = 0.002
"""The price of each further move, so that of two equal lines the shorter wins."""
_MOST_MOVES_A_PERIOD: Final = 150


def log_odds(chance: float) -> float:
    return math.log((chance + DOUBT) / (1.0 + DOUBT - chance))


@final
class Line:
    """A move that is being tried, and how it has fared."""

    def __init__(self, worlds: i64) -> None:
        self.place: i64 = 0
        """Among the legal moves."""
        self.score = 0.0
        self.chances = vec[float]([0.0] * worlds)
        """To win after it, in each world."""
        self.mean = 0.0
        self.odds = 0.0
        """The log-odds of the mean, less the price of the line's length."""
        self.length: i64 = 0
        self.is_certain = False
        """It met no luck, no unseen card and no move of the opponent's, so every world gives the same."""


@final
class Lookahead:
    def __init__(self, board: Board, features: Features, weights: Weights) -> None:
        self.features: Final = features
        self.learner: Final = Learner(board, features, weights)
        self.world: Final = cast(Board, board.twin())
        """The position with the unseen cards dealt anew."""
        self.trial: Final = cast(Board, board.twin())
        self.answers: Final = Zone(64)
        self.sequel: Final = Zone(64)
        """The player's further actions in the first period of the latest trial."""
        worlds = max(features.worlds, features.practice_worlds)
        self.lines: Final = [Line(worlds) for _ in range(MOST_TRIED)]
        self.tried: i64 = 0
        """So many of the lines are in use. The likeliest move starts as the first."""

    def shortlist(self, board: Board, legal: Zone, most: i64, least: float, bars_circles: bool) -> None:
        """Takes the likeliest move, and those next to it that have at least such a chance."""
        scorer = self.learner.scorer
        best = self.learner.favourite(board, legal) if bars_circles else scorer.score(board, legal)
        scorer.soften(legal.size, best)
        chances = scorer.chances
        self.tried = 0
        self.add(best)
        while self.tried < min(most, legal.size):
            best = -1
            for index in range(legal.size):
                if (best < 0 or chances[index] > chances[best]) and not self._has(index):
                    best = index
            if chances[best] < least:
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

    def drop(self, index: i64) -> None:
        """The last line takes its place."""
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
        self.world.luck = rng.below(2) if world == 0 else 1 - self.world.luck
        self.world.copy_from(board)
        self.world.resample_hidden(me, rng)
        index: i64 = 0
        while index < self.tried:
            line = self.lines[index]
            if world == 0:
                undisturbed = self._play_on(legal.get(line.place), periods)
                line.is_certain = undisturbed and not self.trial.has_met_the_unknown(self.world, me)
                line.length = self.sequel.size
                line.mean = 0.0
                if index == 0 and self.features.actions_commute:
                    self._drop_sequel(legal)
            elif not line.is_certain:
                self._play_on(legal.get(line.place), periods)
            known = world > 0 and line.is_certain
            line.chances[world] = line.chances[0] if known else self.learner.value.chance(self.trial, me)
            line.mean += (line.chances[world] - line.mean) / float(world + 1)
            line.odds = log_odds(line.mean) - _HURRY * float(line.length)
            index += 1

    def _drop_sequel(self, legal: Zone) -> None:
        """An action that follows the first anyway would only change their order, unless it is the last."""
        for index in range(self.tried - 1, 0, -1):
            at = self.sequel.find(legal.get(self.lines[index].place))
            if at >= 0 and at < self.sequel.size - 1:
                self.drop(index)

    def restarted(self) -> Board:
        """The trial, as the latest world was dealt."""
        self.trial.copy_from(self.world)
        self.trial.luck = self.world.luck
        return self.trial

    def _play_on(self, move: i64, periods: i64) -> bool:
        """True if no coin was flipped, and the opponent had no say."""
        features = self.features
        world = self.world
        answers = self.answers
        period = features.period(world)
        trial = self.restarted()
        trial.apply(move)
        self.sequel.clear()
        ended: i64 = 0
        undisturbed = True
        for _ in range(_MOST_MOVES_A_PERIOD * periods):
            undisturbed = undisturbed and trial.luck == world.luck
            if features.period(trial) != period and trial.depth == 0:
                period = features.period(trial)
                ended += 1
            if trial.result != PLAYING or ended == periods:
                break
            trial.legal_moves(answers)
            move = answers.get(self.learner.favourite(trial, answers) if answers.size > 1 else i64(0))
            if trial.to_move != world.to_move:
                undisturbed = False
            elif ended == 0 and trial.depth == 0:
                self.sequel.push(move)
            trial.apply(move)
        return undisturbed

    def play_on_with(self, policy: Policy, made: Zone, rng: Rng) -> None:
        """Another policy plays the period out in the latest world, and its moves are listed."""
        answers = self.answers
        trial = self.restarted()
        period = self.features.period(trial)
        made.clear()
        while trial.result == PLAYING and made.size < _MOST_MOVES_A_PERIOD:
            if self.features.period(trial) != period and trial.depth == 0:
                return
            trial.legal_moves(answers)
            made.push(policy.choose(trial, answers, rng) if answers.size > 1 else answers.get(0))
            trial.apply(made.get(made.size - 1))
