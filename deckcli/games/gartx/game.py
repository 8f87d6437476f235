"""GartX: two face-down rows, revealed pair by pair, and a die that picks the stat."""

from functools import partial
from itertools import accumulate, count
from typing import cast

from deckcli.effects.kinds import FIRST_CARD
from deckcli.engine.state import State
from deckcli.engine.zone import zone_of
from deckcli.games.game import Course, Game
from deckcli.games.gartx.cards.faults import check_card, printed_tests
from deckcli.games.gartx.cards.language import LANGUAGE
from deckcli.games.gartx.cards.reading import describe_card, new_kind
from deckcli.games.gartx.features import GartxFeatures
from deckcli.games.gartx.play import GartxBoard
from deckcli.games.gartx.policy import Heuristic
from deckcli.games.gartx.state import EARLY_ROUND, MatchRules
from deckcli.games.match import Match


def _new_state(match: Match) -> State:
    switches = dict(match.switches)
    fighter, item = int(switches["fighter-points"]), int(switches["item-points"])
    numbers = [count(first) for first in accumulate(match.copies(), initial=FIRST_CARD)]
    decks = [zone_of([next(numbers[kind]) for kind in match.deck(player)]) for player in (0, 1)]
    cards = match.compile(LANGUAGE, partial(new_kind, fighter_points=fighter, item_points=item))
    return GartxBoard(cards, MatchRules(decks, match.opening.hand, switches))


def _lead(state: State) -> int:
    board = cast(GartxBoard, state)
    return board.seat0.total - board.seat1.total


def _duels(state: State) -> list[tuple[int, bool]]:
    board = cast(GartxBoard, state)
    return [(board.kind(card).id, at % 2 == 0) for at, card in enumerate(board.duellists.to_list())]


GAME = Game(
    name="gartx",
    title="GartX",
    version=2,
    end_reasons={
        "turn-cap": "the cap on rounds",
        "points": "more points",
        "rounds": "more rounds won",
        "level": "a level score",
        "out-of-cards": "the score when a deck ran out",
    },
    turn_word="round",
    early_turn=EARLY_ROUND,
    language=LANGUAGE,
    printed_tests=printed_tests,
    check_card=check_card,
    has_behaviour=lambda card: not card.partial,
    describe_card=describe_card,
    new_state=_new_state,
    heuristic=lambda state: Heuristic(cast(GartxBoard, state)),
    features=GartxFeatures,
    course=lambda match: Course(48_000),
    lead=_lead,
    lead_in="points",
    decided_by_lead=True,
    duels=_duels,
)
