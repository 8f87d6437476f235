# mypyc: compile
"""Plays the move with the best score, but never goes round in a circle."""

from typing import Final, cast, final

from mypy_extensions import i64

from deckcli.effects.board import Board
from deckcli.engine.policy import Policy
from deckcli.engine.rng import Rng
from deckcli.engine.state import PLAYING, State
from deckcli.engine.zone import Zone
from deckcli.players.features import Features
from deckcli.players.scorer import Scorer
from deckcli.players.value import Value
from deckcli.players.weights import Weights

_RULED_OUT: Final = -1e9
_MOST_PICKS: Final = 50


@final
class Learner(Policy):
    """A move that could be undone and made again is tried first, and must raise the value."""

    def __init__(self, board: Board, features: Features, weights: Weights) -> None:
        self.features: Final = features
        self.scorer: Final = Scorer(features, weights)
        self.value: Final = Value(features, weights)
        # For those trials.
        self.picker: Final = Scorer(features, weights)
        self.trial: Final = cast(Board, board.twin())
        self.picks: Final = Zone(64)
        self.luck: Final = Rng()

    def choose(self, state: State, moves: Zone, rng: Rng) -> i64:
        return moves.get(self.favourite(cast(Board, state), moves))

    def favourite(self, board: Board, legal: Zone) -> i64:
        """Its place among the legal moves. The scorer is left with no better score than its."""
        scorer = self.scorer
        best = scorer.score(board, legal)
        if not self.features.may_circle(board, legal.get(best)):
            return best
        before = self.value.chance(board, board.to_move)
        for _ in range(legal.size - 1):
            move = legal.get(best)
            if not self.features.may_circle(board, move) or self._chance_after(board, move) > before:
                break
            scorer.scores[best] = _RULED_OUT
            for index in range(legal.size):
                if scorer.scores[index] > scorer.scores[best]:
                    best = index
        return best

    def _chance_after(self, board: Board, move: i64) -> float:
        trial = self.trial
        picks = self.picks
        trial.copy_from(board)
        self.luck.seed(board.turn, move & 0xFFFFFFFF, 0, 0, 0)
        trial.resample_hidden(board.to_move, self.luck)
        trial.apply(move)
        for _ in range(_MOST_PICKS):
            if trial.depth == 0 or trial.result != PLAYING:
                break
            trial.legal_moves(picks)
            trial.apply(picks.get(self.picker.score(trial, picks)))
        return self.value.chance(trial, board.to_move)
