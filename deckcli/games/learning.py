"""The learning players, for any game's matches. Weights are plain bytes, and `b""` knows nothing."""

import pickle
from collections.abc import Sequence
from functools import lru_cache
from typing import cast

from msgspec import Struct

from deckcli.effects.board import Board
from deckcli.engine.policy import Policy
from deckcli.engine.rng import Rng
from deckcli.engine.state import CAPPED, State
from deckcli.games.game import Game
from deckcli.games.match import Match
from deckcli.players.board_features import BoardFeatures
from deckcli.players.features import Features
from deckcli.players.learner import Learner
from deckcli.players.planner import Planner
from deckcli.players.practice import Practice
from deckcli.players.value import Value, points
from deckcli.players.weights import Weights

_COPYING = 0.2
"""Without weights to start from, this share of the games is spent in copying the heuristic."""


class Practised(Struct, frozen=True):
    """A run of practice, finished or not."""

    games: int = 0
    weights: bytes = b""
    """Empty until the run is finished."""
    unfinished: bytes = b""
    """All that is needed to go on. It is for this run only, and not for storing."""
    # Of the last quarter of the games, for telling a run that has turned passive.
    late_games: int = 0
    late_points: float = 0.0
    late_turns: int = 0
    late_endings: tuple[int, ...] = ()
    """By end reason."""

    @property
    def capped_share(self) -> float:
        return self.late_endings[CAPPED] / self.late_games if self.late_games else 0.0


def starting_weights(game: Game, match: Match) -> bytes:
    """Those that ship for the match's game and rules, if any do. They name no card."""
    path = game.course(match).start
    return path.read_bytes() if path and path.exists() else b""


def default_games(game: Game, match: Match) -> int:
    """For one deck, in all its runs together."""
    return game.course(match).games


def practise(
    game: Game,
    field: Sequence[Match],
    games: int,
    seed: int,
    start: bytes | None = None,
    *,
    stop: int | None = None,
    earlier: Practised | None = None,
    names_cards: bool = True,
) -> Practised:
    """The deck of player 0 practises in each match of the field in turn, from `start` or the shipped weights.

    It pauses after game `stop`, and goes on from `earlier`. Pauses do not change the result.
    """
    start = starting_weights(game, field[0]) if start is None else start
    done = earlier or Practised()
    stop = games if stop is None else min(stop, games)
    weights = Weights(b"" if done.unfinished else start)
    if done.unfinished:
        for rows, snapshot in zip(
            (weights.scorer, weights.value), pickle.loads(done.unfinished), strict=True
        ):
            rows.restore(snapshot)
    tables: dict[int, Practice] = {}
    endings = list(done.late_endings or [0] * len(game.end_reasons))
    won, turns = done.late_points, done.late_turns
    for index in range(done.games, stop):
        # Two games at a time, so that each deck goes first in one.
        at = index // 2 % len(field)
        if at not in tables:
            board = cast(Board, game.new_state(field[at]))
            features = features_of(game, board)
            features.names_cards = names_cards
            tables[at] = Practice(board, features, weights, game.heuristic(board), seed)
        own, rival = field[at].sides
        effort = 1.0 if own.cards == rival.cards or not names_cards else 0.5 / len(field)
        tables[at].play(index, 1 - 0.9 * index / games, not start and index < _COPYING * games, effort)
        if 4 * index >= 3 * games:
            board = tables[at].board
            endings[board.end_reason] += 1
            won, turns = won + points(board.result, 0), turns + board.turn
    if stop < games:
        finished, unfinished = b"", pickle.dumps((weights.scorer.snapshot(), weights.value.snapshot()))
    else:
        finished, unfinished = weights.to_bytes(), b""
    return Practised(stop, finished, unfinished, sum(endings), won, turns, tuple(endings))


def learner(game: Game, state: State, weights: bytes) -> Policy:
    """For that state and its twins, in either seat."""
    return Learner(cast(Board, state), features_of(game, state), _opened(weights))


def planner(game: Game, state: State, weights: bytes) -> Policy:
    return Planner(cast(Board, state), features_of(game, state), _opened(weights))


class WinChance:
    """Judges a state and its twins. It is fitted to the starts of turns, and is rougher within one."""

    def __init__(self, game: Game, state: State, weights: bytes) -> None:
        self._value = Value(features_of(game, state), _opened(weights))
        self._world = cast(Board, state.twin())

    def __call__(self, state: State, viewer: int) -> float:
        """The viewer's chance to win, from what they can see. A draw counts half."""
        self._world.copy_from(state)
        self._world.resample_hidden(viewer, Rng())
        return self._value.chance(self._world, viewer)


def features_of(game: Game, state: State) -> Features:
    board = cast(Board, state)
    return game.features(board) if game.features else BoardFeatures(board, game.lead)


@lru_cache(maxsize=8)
def _opened(weights: bytes) -> Weights:
    return Weights(weights)
