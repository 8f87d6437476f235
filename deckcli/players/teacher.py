# mypyc: compile
"""Teaches the scorer: by trying its moves, by trying the guide's turn, and by example."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from deckcli.effects.board import Board
from deckcli.engine.policy import Policy
from deckcli.engine.rng import Rng
from deckcli.engine.zone import Zone
from deckcli.players.lookahead import MOST_TRIED, Lookahead, log_odds
from deckcli.players.scorer import sample, uniform

_TRIED: Final = 3
_LEAST_CHANCE: Final = 0.02
_OUTSIDERS: Final = 0.3
"""How often a random move is tried too."""
_BOLDNESS: Final = 5.0
_LEAST_GAIN: Final = 0.02

# What each lesson weighs. Gains are in the log-odds of winning.
_OF_A_BETTER_MOVE: Final = 3.0
_OF_A_BETTER_TURN: Final = 0.7
_ENTROPY_BONUS: Final = 0.02
_PULL_TO_EVEN: Final = 0.003
_DOUBT_OF_EXAMPLES: Final = 0.05


@final
class Teacher:
    def __init__(self, lookahead: Lookahead, guide: Policy) -> None:
        self.lookahead: Final = lookahead
        self.scorer: Final = lookahead.learner.scorer
        self.guide: Final = guide
        self.rate = 0.0
        self.shares = vec[float]([0.0] * MOST_TRIED)
        self.guided: Final = Zone(64)
        """The moves of the guide's turn."""

    def show(self, board: Board, legal: Zone, move: i64, weight: float) -> None:
        """Teaches by example."""
        scorer = self.scorer
        scorer.weigh(board, legal)
        for index in range(legal.size):
            wanted = _DOUBT_OF_EXAMPLES / float(legal.size)
            if legal.get(index) == move:
                wanted += 1.0 - _DOUBT_OF_EXAMPLES
            scorer.lessons[index] = weight * (wanted - scorer.chances[index])
        scorer.learn(self.rate)

    def compare_turns(self, board: Board, legal: Zone, rng: Rng) -> None:
        """The learner and the guide each play the period out. If the guide does better, its moves are shown.

        This is how a combination is learned: none of its moves gains anything unless the others follow.
        """
        lookahead = self.lookahead
        me = board.to_move
        lookahead.shortlist(board, legal, 1, 0.0, True)
        lookahead.try_world(board, legal, 0, 1, rng)
        lookahead.play_on_with(self.guide, self.guided, rng)
        gain = log_odds(lookahead.learner.value.chance(lookahead.trial, me)) - lookahead.lines[0].odds
        if gain < _LEAST_GAIN:
            return
        trial = lookahead.restarted()
        answers = lookahead.answers
        for index in range(self.guided.size):
            trial.legal_moves(answers)
            if answers.size > 1 and trial.to_move == me:
                self.show(trial, answers, self.guided.get(index), _OF_A_BETTER_TURN * min(gain, 1.0))
            trial.apply(self.guided.get(index))

    def compare_moves(self, board: Board, legal: Zone, rng: Rng) -> i64:
        """Tries the scorer's best moves and the guide's. Returns the place of one that did well."""
        lookahead = self.lookahead
        lines = lookahead.lines
        lookahead.shortlist(board, legal, _TRIED, _LEAST_CHANCE, False)
        if uniform(rng) < _OUTSIDERS:
            lookahead.add(rng.below(legal.size))
        lookahead.add(legal.find(self.guide.choose(board, legal, rng)))
        for world in range(lookahead.features.practice_worlds):
            if lookahead.tried > 1:
                lookahead.try_world(board, legal, world, 1, rng)
        if lookahead.tried == 1:
            return lines[0].place
        # The trials have used the scorer, so it must see this choice again.
        self.scorer.weigh(board, legal)
        self._teach_gains(legal.size)
        for index in range(lookahead.tried):
            lead = lines[index].score - lines[0].score
            self.shares[index] = math.exp(lead + _BOLDNESS * (lines[index].odds - lines[0].odds))
        return lines[sample(self.shares, lookahead.tried, rng)].place

    def _teach_gains(self, count: i64) -> None:
        """Raises the moves that did better than the rest, and keeps every move from dying out."""
        lines = self.lookahead.lines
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
        for index in range(self.lookahead.tried):
            shares[index] = math.sqrt(chances[lines[index].place])
            total += shares[index]
            mean += shares[index] * self._gain(index)
        for index in range(self.lookahead.tried):
            lessons[lines[index].place] += shares[index] / total * (self._gain(index) - mean / total)
        self.scorer.learn(self.rate)

    def _gain(self, index: i64) -> float:
        lines = self.lookahead.lines
        return _OF_A_BETTER_MOVE * min(max(lines[index].odds - lines[0].odds, -1.0), 1.0)
