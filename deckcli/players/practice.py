# mypyc: compile
"""Practice games: their results teach the value, and their choices teach the scorer."""

from typing import Final, final

from mypy_extensions import i64

from deckcli.effects.board import Board
from deckcli.engine.policy import Policy
from deckcli.engine.rng import Rng
from deckcli.engine.state import PLAYING
from deckcli.engine.table import Table
from deckcli.engine.zone import Zone
from deckcli.players.features import Features
from deckcli.players.lookahead import Lookahead
from deckcli.players.scorer import sample, uniform
from deckcli.players.teacher import Teacher
from deckcli.players.value import Trail, points
from deckcli.players.weights import Weights

_SPARRING: Final = 0.6
"""In this share of the games the guide plays the rival, which keeps both sides from turning passive."""
_MOST_HELP: Final = 0.5
"""In up to this share it plays for a deck that seldom wins."""
_GREED: Final = 0.5
"""The share of other choices that take the learner's favourite. The rest are drawn by its chances."""

# The shares that are compared.
_OF_MOVES: Final = 0.25
_OF_TURNS: Final = 0.3
_LONG_TURN: Final = 25
_LONG_GAME: Final = 150
"""After so many choices, in one turn or in all, a quarter as many are."""

_SCORER_RATE: Final = 0.04
_VALUE_RATE: Final = 0.07
_TRUST: Final = 0.7
"""The lambda of temporal-difference learning."""
_WHILE_COPYING: Final = 2.0
_FOR_AN_UNDERDOG: Final = 0.1
"""The weights of the guide's examples."""


@final
class Practice:
    """Games of one match. One set of weights plays both seats, and learns from both."""

    def __init__(self, board: Board, features: Features, weights: Weights, guide: Policy, seed: int) -> None:
        self.board: Final = board
        self.guide: Final = guide
        self.teacher: Final = Teacher(Lookahead(board, features, weights), guide)
        self.learner: Final = self.teacher.lookahead.learner
        self.table: Final = Table(board, guide, guide, seed)
        self.trails: Final = [Trail(weights.value), Trail(weights.value)]
        # The choices that practised.
        self.in_turn: i64 = 0
        self.in_game: i64 = 0

    def play(self, index: i64, pace: float, copying: bool, rival_effort: float) -> None:
        """Plays game `index` of the seed, which the board then shows.

        `pace` scales all that is learned. While `copying`, the guide's examples are the only lessons.
        Player 1 compares only `rival_effort` times as often as player 0.
        """
        board = self.board
        legal = self.table.moves
        rng = self.table.rng0
        features = self.learner.features
        self.teacher.rate = pace * _SCORER_RATE
        self.table.start(index)
        self.in_turn = 0
        self.in_game = 0
        period = features.period(board)
        sparring = uniform(rng) < _SPARRING
        helped = False
        while board.result == PLAYING:
            if features.period(board) != period and board.depth == 0:
                period = features.period(board)
                self.in_turn = 0
                if self.trails[0].starts.size == 0:
                    helped = uniform(rng) < self._need_of_help()
                for viewer in range(i64(2)):
                    self.trails[viewer].add(self.learner.value.facts(board, viewer))
            board.legal_moves(legal)
            if legal.size == 1:
                board.apply(legal.get(0))
            elif copying:
                board.apply(self._copy(legal, rng))
            elif sparring and board.to_move:
                board.apply(self.guide.choose(board, legal, rng))
            elif board.to_move:
                board.apply(legal.get(self._practise(legal, rival_effort, rng)))
            else:
                place = self._practise(legal, 1.0, rng)
                board.apply(self._help(legal, rng) if helped else legal.get(place))
        for viewer in range(i64(2)):
            self.trails[viewer].learn(points(board.result, viewer), _TRUST, pace * _VALUE_RATE)

    def _need_of_help(self) -> float:
        """How often the guide plays for player 0, who would learn nothing from losing every game."""
        deficit = max(1.0 - 2.0 * self.learner.value.chance(self.board, 0), 0.0)
        return _MOST_HELP * deficit * deficit

    def _help(self, legal: Zone, rng: Rng) -> i64:
        move = self.guide.choose(self.board, legal, rng)
        self.teacher.show(self.board, legal, move, _FOR_AN_UNDERDOG)
        return move

    def _copy(self, legal: Zone, rng: Rng) -> i64:
        move = self.guide.choose(self.board, legal, rng)
        self.teacher.show(self.board, legal, move, _WHILE_COPYING)
        return legal.get(sample(self.learner.scorer.chances, legal.size, rng)) if rng.below(4) == 0 else move

    def _practise(self, legal: Zone, effort: float, rng: Rng) -> i64:
        """Returns the place of a move."""
        self.in_turn += 1
        self.in_game += 1
        if self.in_turn > _LONG_TURN or self.in_game > _LONG_GAME:
            effort *= 0.25
        if self.in_turn == 1 and uniform(rng) < _OF_TURNS * effort:
            self.teacher.compare_turns(self.board, legal, rng)
        if uniform(rng) < _OF_MOVES * effort:
            return self.teacher.compare_moves(self.board, legal, rng)
        if uniform(rng) < _GREED:
            return self.learner.favourite(self.board, legal)
        self.learner.scorer.weigh(self.board, legal)
        return sample(self.learner.scorer.chances, legal.size, rng)
