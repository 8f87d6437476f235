"""The learning players in plain positions. Blank weights score all moves alike, and prefer the first."""

import pytest
from games.pokemon.board import dummy, legal_moves, match_of, mon, scenario, side

from deckcli.engine.rng import Rng
from deckcli.engine.table import Table
from deckcli.engine.zone import zone_of
from deckcli.games import learning
from deckcli.games.pokemon.game import GAME
from deckcli.players.lookahead import Lookahead
from deckcli.players.teacher import Teacher
from deckcli.players.weights import Weights

SHIPPED = learning.starting_weights(GAME, match_of([[dummy()]] * 2))
POKER = dummy(damage=20)


def play_turn(game, policy, weights):
    """Returns the moves, in words."""
    state, turn, made = game.state, game.state.turn, []
    player = policy(GAME, state, weights)
    while state.turn == turn and not game.winner:
        move = player.choose(state, zone_of(legal_moves(state)), Rng())
        made.append(state.describe(move))
        state.apply(move)
    return made


def move_called(state, words):
    return next(move for move in legal_moves(state) if state.describe(move).startswith(words))


def teacher_of(state, weights):
    teacher = Teacher(Lookahead(state, learning.features_of(GAME, state), weights), GAME.heuristic(state))
    teacher.rate = 0.1
    return teacher


def after_an_example(state, words):
    """What a blank learner chooses, once it has been shown a move."""
    teacher, legal = teacher_of(state, Weights()), zone_of(legal_moves(state))
    teacher.show(state, legal, move_called(state, words), 1.0)
    return state.describe(teacher.lookahead.learner.choose(state, legal, Rng()))


@pytest.mark.parametrize("wanted", ["Bill", "Blastoise", "Water Energy"])
def test_it_can_learn_to_search_for_any_card(wanted):
    mine = side(hand=["Computer Search", "Seel", "Seel"], deck=["Water Energy", "Bill", "Blastoise"])
    with scenario(mine) as game:
        state = game.state
        state.apply(move_called(state, "play Computer Search"))

        assert after_an_example(state, f"Computer Search: choose {wanted}").endswith(wanted)


def test_it_can_learn_to_name_the_type_that_an_attacker_lacks():
    with scenario(
        side(mon("Growlithe", "Arcanine base1-23"), bench=[mon("Voltorb", "Electrode base1-21")])
    ) as game:
        state = game.state
        state.apply(move_called(state, "use Buzzap"))

        assert after_an_example(state, "Buzzap: choose Fire").startswith("Buzzap: choose Fire")


@pytest.mark.parametrize("policy", [learning.learner, learning.planner])
@pytest.mark.parametrize(
    ("mine", "turn"),
    [
        (side(bench=[dummy()]), ["retreat for Dummy (Bench 1)", "end the turn"]),
        (side(mon("Chansey", damage=10), bench=[mon("Abra", "Kadabra", "Alakazam")]), ["end the turn"]),
    ],
    ids=["free retreat", "Damage Swap"],
)
def test_it_does_not_go_round_in_circles(policy, mine, turn):
    with scenario(mine) as game:
        made = play_turn(game, policy, b"")

        assert made == turn[-len(made) :]


def test_it_repeats_a_move_for_as_long_as_that_gains():
    venusaur = mon("Bulbasaur", "Ivysaur", "Venusaur base1-15", energy="GG")
    with scenario(side(venusaur, bench=[mon("Onix", energy="GG")]), mon(damage=140)) as game:
        play_turn(game, learning.planner, SHIPPED)

        assert game.winner == "me"


def test_the_planner_finds_a_win_that_its_scores_overlook():
    def winner(policy):
        with scenario(side(POKER, bench=[dummy("Idler")]), mon(damage=180)) as game:
            play_turn(game, policy, b"")
            return game.winner

    assert (winner(learning.learner), winner(learning.planner)) == (None, "me")


def test_the_planner_weighs_both_sides_of_a_coin():
    gambler = dummy(damage=20, effect="flip; if tails: stop")
    with scenario(gambler, mon(damage=180)) as game:
        state = game.state
        lookahead = Lookahead(state, learning.features_of(GAME, state), Weights())
        legal, rng = zone_of(legal_moves(state)), Rng()
        for _ in range(5):
            lookahead.shortlist(state, legal, 2, 0.0, True)
            for world in (0, 1):
                lookahead.try_world(state, legal, world, 1, rng)

            # Heads wins, and blank weights call any unfinished game even.
            assert [(line.mean, line.is_certain) for line in lookahead.lines[:2]] == [
                (0.75, False),
                (0.5, True),
            ]


def test_a_combination_is_learned_from_the_heuristics_better_turn():
    mine = side(
        mon("Growlithe", "Arcanine base1-23", energy="D"), bench=[mon("Voltorb", "Electrode base1-21")]
    )
    with scenario(mine, mon(damage=120)) as game:
        state, weights = game.state, Weights()
        teacher, legal = teacher_of(state, weights), zone_of(legal_moves(state))
        teacher.show(state, legal, move_called(state, "end"), 1.0)
        for _ in range(10):
            teacher.compare_turns(state, legal, Rng())
        made = play_turn(game, learning.learner, weights.to_bytes())

        assert (made[0].startswith("use Buzzap"), game.winner) == (True, "me")


@pytest.mark.compiled
def test_an_underdog_does_not_turn_passive():
    arcanine = {"Growlithe": 4, "Arcanine base1-23": 4, "Voltorb": 4, "Electrode base1-21": 4, "Bill": 4}
    arcanine |= {"Professor Oak": 4, "Computer Search": 4, "Double Colorless Energy": 4, "Switch": 4}
    haymaker = {"Hitmonchan": 4, "Electabuzz base1-20": 4, "Bill": 4, "Professor Oak": 4, "PlusPower": 4}
    haymaker |= {
        "Energy Removal": 4,
        "Super Energy Removal": 4,
        "Fighting Energy": 16,
        "Lightning Energy": 16,
    }
    decks = [arcanine | {"Psychic Energy": 24}, haymaker]
    match = match_of([[name for name, copies in deck.items() for _ in range(copies)] for deck in decks])
    state = GAME.new_state(match)
    heuristic = GAME.heuristic(state)

    def wins(policy):
        table, won = Table(state, policy, heuristic, 1), 0
        for index in range(1000):
            table.start(index)
            table.finish()
            won += state.result == 0
        return won

    learner = learning.learner(GAME, state, learning.practise(GAME, [match], 300, 1).weights)

    assert wins(learner) > 0.7 * wins(heuristic) > 20
