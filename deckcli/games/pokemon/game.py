"""What the Pokémon game offers to the rest of the program."""

from pathlib import Path
from typing import cast

from deckcli.engine.state import State
from deckcli.games.game import Course, Game
from deckcli.games.match import Match
from deckcli.games.pokemon.cards.compiling import check_card, new_state, printed_tests
from deckcli.games.pokemon.cards.describing import describe_card
from deckcli.games.pokemon.cards.design import design_of
from deckcli.games.pokemon.cards.language import LANGUAGE
from deckcli.games.pokemon.features.positions import PokemonFeatures
from deckcli.games.pokemon.policy.heuristic import ClubPlayer
from deckcli.games.pokemon.solo.solitaire import new_solitaire
from deckcli.games.pokemon.state import terms
from deckcli.games.pokemon.state.position import Position


def _prize_lead(state: State) -> float:
    board = cast(Position, state)
    return int(board.pile(terms.PRIZES, 1).size - board.pile(terms.PRIZES, 0).size)


def _course(match: Match) -> Course:
    folder = Path(__file__).with_name("features")
    if match.switches["first-turn-attack"]:
        return Course(3000, folder / "classic.weights")
    return Course(2400, folder / "standard.weights")


GAME = Game(
    name="pokemon",
    title="Pokémon TCG",
    version=2,
    end_reasons={
        "turn-cap": "the turn cap was reached",
        "prizes": "the last prize was taken",
        "no-pokemon": "the loser had no Pokémon left",
        "deck-out": "the loser could not draw",
        "both-win": "both players won at once",
        "card": "a card won the game outright",
    },
    early_turn=terms.EARLY_TURN,
    language=LANGUAGE,
    printed_tests=printed_tests,
    check_card=check_card,
    has_behaviour=lambda card: design_of(card).complete,
    describe_card=describe_card,
    new_state=new_state,
    heuristic=ClubPlayer,
    features=PokemonFeatures,
    course=_course,
    solitaire=new_solitaire,
    lead=_prize_lead,
    lead_in="prizes",
)
