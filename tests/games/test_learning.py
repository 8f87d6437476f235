"""What the learning needs of every game's features, and what practice must achieve with them."""

from itertools import pairwise

import pytest

from deckcli.effects import moves
from deckcli.engine.policy import RandomPolicy
from deckcli.engine.table import Table
from deckcli.games import NAMES, learning
from deckcli.players.features import OF_MOVE, OF_POSITION
from deckcli.players.value import points
from deckcli.rules import Intake
from deckcli.sim.contract import moves_of, positions
from deckcli.sim.lineup import prepare

pytestmark = pytest.mark.compiled


@pytest.fixture(scope="module", params=NAMES)
def lineup(request, samples):
    return prepare(Intake().many(sorted(map(str, (samples / request.param).glob("*.txt")))))


def seen_of(features, move):
    features.rows.clear()
    features.columns.clear()
    features.cursor = OF_MOVE
    features.see_move(move)
    return tuple(features.rows.to_list()), tuple(features.columns.to_list())


def test_moves_with_different_cards_never_look_alike(lineup):
    compared = 0
    for pair in pairwise(lineup.sides):
        features = None
        for state in positions(lineup.match(*pair), 4, every=1):
            features = features or learning.features_of(lineup.game, state)
            legal, names = moves_of(state), {}
            features.cursor = OF_POSITION
            features.see_choice(state, legal)
            for move in legal.to_list():
                # A card in play is known by its numbers too, which two cards may share.
                if moves.card(move) != moves.NONE and not state.on_table(moves.card(move)):
                    name = state.name(moves.card(move))
                    assert names.setdefault(seen_of(features, move), name) == name, state.describe(move)
            compared += len(names) > 1
    assert compared or lineup.game.name == "gartx"


def test_practice_from_nothing_beats_random_play(lineup):
    game, match = lineup.game, lineup.match(lineup.sides[0], lineup.sides[0])
    state = game.new_state(match)

    def win_rate(weights):
        table, won = Table(state, learning.learner(game, state, weights), RandomPolicy(), 1), 0.0
        for index in range(400):
            table.start(index)
            table.finish()
            won += points(state.result, 0)
        return won / 400

    assert win_rate(learning.practise(game, [match], 300, 1, b"").weights) > max(win_rate(b""), 0.5) + 0.075
