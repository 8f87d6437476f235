# mypyc: compile
"""Practice games: their results teach the value, and the planner teaches the learner."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from deckcli.effects.board import Board
from deckcli.engine.policy import Policy
from deckcli.engine.rng import Rng
from deckcli.engine.state import PLAYING
from deckcli.engine.table import Table
from deckcli.engine.zone import Zone
from deckcli.players.features import Features
from deckcli.players.planner import MOST_TRIED, Planner
from deckcli.players.scorer import sample, uniform
from deckcli.players.value import Trail, points
from deckcli.players.weights import Weights

_SPARRING: Final = 0.5
"""In this share of the games the guide plays the rival, which keeps both sides from turning passive."""
_GREED: Final = 0.5
"""The share of unplanned choices that take the learner's favourite. The others are drawn by its chances."""

# Planning.
_PLANNED: Final = 0.25
_LONG_TURN: Final = 25
"""After so many choices in one turn, a fifth as many are planned."""
_TRIED: Final = 3
_LEAST_CHANCE: Final = 0.02
_OUTSIDERS: Final = 0.3
"""How often a random move is tried too. It finds the combinations that start with a sacrifice."""
_BOLDNESS: Final = 5.0

# Learning.
_RATE: Final = 0.04
_COPYING_RATE: Final = 0.08
_COPYING_DOUBT: Final = 0.1
_TRUST: Final = 0.7
"""The lambda of temporal-difference learning."""
_WEIGHT_OF_GAIN: Final = 3.0
_ENTROPY_BONUS: Final = 0.02
_PULL_TO_EVEN: Final = 0.003


@final
class Practice:
    """Games of one match. One set of weights plays both seats, and learns from both."""

    def __init__(self, board: Board, features: Features, weights: Weights, guide: Policy, seed: int) -> None:
        self.board: Final = board
        self.guide: Final = guide
        self.planner: Final = Planner(board, features, weights)
        self.learner: Final = self.planner.learner
        self.scorer: Final = self.learner.scorer
        self.table: Final = Table(board, guide, guide, seed)
        self.trails: Final = [Trail(weights.value), Trail(weights.value)]
        self.shares = vec[float]([0.0] * MOST_TRIED)
        self.pace = 1.0
        self.worlds: Final[i64] = max(features.worlds // 4, 1)

    def play(self, index: i64, pace: float, copying: bool, rival_effort: float) -> None:
        """Plays game `index` of the seed, which the board then shows.

        `pace` scales all that is learned. While `copying`, the guide is the teacher in place of the planner.
        Player 1 plans only `rival_effort` times as often as player 0.
        """
        board = self.board
        legal = self.table.moves
        rng = self.table.rng0
        self.pace = pace
        self.table.start(index)
        features = self.learner.features
        period = features.period(board)
        choices: i64 = 0
        sparring = uniform(rng) < _SPARRING
        while board.result == PLAYING:
            if features.period(board) != period and board.depth == 0:
                period = features.period(board)
                choices = 0
                for viewer in range(i64(2)):
                    self.trails[viewer].add(self.learner.value.facts(board, viewer))
            board.legal_moves(legal)
            if legal.size == 1:
                board.apply(legal.get(0))
            elif copying:
                board.apply(self._copy(legal, rng))
            elif sparring and board.to_move:
                board.apply(self.guide.choose(board, legal, rng))
            else:
                choices += 1
                effort = (rival_effort if board.to_move else 1.0) * (0.2 if choices > _LONG_TURN else 1.0)
                plans = uniform(rng) < _PLANNED * effort
                board.apply(legal.get(self._plan(legal, rng) if plans else self._explore(legal, rng)))
        for viewer in range(i64(2)):
            self.trails[viewer].learn(points(board.result, viewer), _TRUST, pace * _RATE)

    def _copy(self, legal: Zone, rng: Rng) -> i64:
        scorer = self.scorer
        shown = self.guide.choose(self.board, legal, rng)
        scorer.weigh(self.board, legal)
        for index in range(legal.size):
            wanted = _COPYING_DOUBT / float(legal.size) + (1.0 - _COPYING_DOUBT) * float(
                legal.get(index) == shown
            )
            scorer.lessons[index] = wanted - scorer.chances[index]
        scorer.learn(self.pace * _COPYING_RATE)
        return legal.get(sample(scorer.chances, legal.size, rng)) if rng.below(4) == 0 else shown

    def _explore(self, legal: Zone, rng: Rng) -> i64:
        if uniform(rng) < _GREED:
            return self.learner.favourite(self.board, legal)
        self.scorer.weigh(self.board, legal)
        return sample(self.scorer.chances, legal.size, rng)

    def _plan(self, legal: Zone, rng: Rng) -> i64:
        planner = self.planner
        lines = planner.lines
        best = self.scorer.weigh(self.board, legal)
        planner.shortlist(legal.size, _TRIED, _LEAST_CHANCE)
        if uniform(rng) < _OUTSIDERS:
            planner.add(rng.below(legal.size))
        planner.add(legal.find(self.guide.choose(self.board, legal, rng)))
        for world in range(self.worlds):
            if planner.tried > 1 and not (world and planner.is_certain()):
                planner.try_world(self.board, legal, world, 1, rng)
        if planner.tried == 1:
            return best
        # The trials have used the scorer, so it must see this choice again.
        self.scorer.weigh(self.board, legal)
        self._teach(legal.size)
        for index in range(planner.tried):
            lead = lines[index].score - lines[0].score
            self.shares[index] = math.exp(lead + _BOLDNESS * (lines[index].odds - lines[0].odds))
        return lines[sample(self.shares, planner.tried, rng)].place

    def _teach(self, count: i64) -> None:
        """Raises the moves that did better than the rest, and keeps every move from dying out."""
        planner = self.planner
        chances = self.scorer.chances
        lessons = self.scorer.lessons
        shares = self.shares
        entropy = 0.0
        for index in range(count):
            lessons[index] = math.log(chances[index])
            entropy -= chances[index] * lessons[index]
        for index in range(count):
            spread = -chances[index] * (lessons[index] + entropy)
            lessons[index] = _ENTROPY_BONUS * spread + _PULL_TO_EVEN * (1.0 / float(count) - chances[index])
        total = 0.0
        mean = 0.0
        for index in range(planner.tried):
            shares[index] = math.sqrt(chances[planner.lines[index].place])
            total += shares[index]
            mean += shares[index] * self._gain(index)
        for index in range(planner.tried):
            lessons[planner.lines[index].place] += shares[index] / total * (self._gain(index) - mean / total)
        self.scorer.learn(self.pace * _RATE)

    def _gain(self, index: i64) -> float:
        lines = self.planner.lines
        return _WEIGHT_OF_GAIN * min(max(lines[index].odds - lines[0].odds, -1.0), 1.0)
