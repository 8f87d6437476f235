# mypyc: compile
"""Where `move` can put a card in this game, besides the plain piles."""

from typing import Final, final

from mypy_extensions import i64

from deckcli.effects.board import Board
from deckcli.effects.destination import Destination
from deckcli.effects.kinds import ATTACHED
from deckcli.effects.moves import NONE
from deckcli.effects.script import Frame
from deckcli.games.pokemon.play import placing
from deckcli.games.pokemon.state import terms
from deckcli.games.pokemon.state.position import position


@final
class Bench(Destination):
    def __init__(self, any_pokemon: bool) -> None:
        super().__init__("onto the Bench", terms.BENCH)
        self.selective = True
        self.any_pokemon = any_pokemon

    def has_room(self, board: Board, player: i64, holder: i64) -> bool:
        return position(board).has_room(player)

    def accepts(self, board: Board, card: i64, holder: i64) -> bool:
        kind = position(board).card(card)
        fits = kind.sort == terms.BASIC or (self.any_pokemon and kind.printed.get(terms.HP) > 0)
        return fits and not board.on_table(card) and self.has_room(board, board.kind(card).owner, NONE)

    def receive(self, board: Board, frame: Frame, card: i64, holder: i64) -> None:
        placing.bench(position(board), card, False)


@final
class Attached(Destination):
    def __init__(self) -> None:
        super().__init__("onto", ATTACHED)

    def has_room(self, board: Board, player: i64, holder: i64) -> bool:
        return board.controller(holder) == player

    def accepts(self, board: Board, card: i64, holder: i64) -> bool:
        return placing.can_attach(position(board), card, holder)

    def receive(self, board: Board, frame: Frame, card: i64, holder: i64) -> None:
        placing.attach(position(board), card, holder)


@final
class Evolution(Destination):
    def __init__(self, words: str, skips: bool, waits: bool) -> None:
        super().__init__(words, ATTACHED)
        self.skips = skips
        self.waits = waits

    def has_room(self, board: Board, player: i64, holder: i64) -> bool:
        game = position(board)
        if game.controller(holder) != player or not game.is_pokemon_in_play(holder):
            return False
        if self.waits and (player != game.current or not placing.is_ready_to_evolve(game, holder, NONE)):
            return False
        return placing.may_evolve(game, holder)

    def accepts(self, board: Board, card: i64, holder: i64) -> bool:
        game = position(board)
        if self.skips:
            follows = game.card(card).root == game.card(holder).name_id
        else:
            follows = placing.evolves_into(game, holder, card)
        player = game.controller(card)
        if not follows or (game.zone(card) == terms.HAND and not game.allows(terms.CAN_PLAY, player, card)):
            return False
        return not game.on_table(card) and self.has_room(board, player, holder)

    def receive(self, board: Board, frame: Frame, card: i64, holder: i64) -> None:
        placing.evolve(position(board), holder, card)
        frame.set_chosen(holder)

    def told(self, board: Board, frame: Frame, cards: list[int]) -> str:
        """The next line says what evolves."""
        return f"{board.name(frame.player)} chooses the Evolution {board.names(cards)}."


@final
class Alone(Destination):
    """A Pokémon goes there by itself, and the cards on it are discarded."""

    def __init__(self, words: str, zone: i64, keeps_evolutions: bool) -> None:
        super().__init__(words, zone)
        self.keeps_evolutions = keeps_evolutions

    def receive(self, board: Board, frame: Frame, card: i64, holder: i64) -> None:
        placing.send_alone(position(board), card, self.zone, self.keeps_evolutions)


@final
class DiscardPile(Destination):
    def __init__(self) -> None:
        super().__init__("in the discard pile", terms.DISCARD)

    def receive(self, board: Board, frame: Frame, card: i64, holder: i64) -> None:
        former = board.holder(card)
        from_deck = board.zone(card) == terms.DECK
        board.send(card, terms.DISCARD)
        if former != NONE and former == frame.source and frame.role == terms.OF_ATTACK:
            board.emit(terms.DISCARDED, card, former, 0)
        elif from_deck and frame.owner != board.controller(card):
            board.emit(terms.DISCARDED, card, NONE, 0)


DESTINATIONS: Final[dict[str, Destination]] = {
    "bench": Bench(False),
    "bench-any-stage": Bench(True),
    "attached": Attached(),
    "discard": DiscardPile(),
    "evolution-from-deck": Evolution("as an Evolution onto", False, False),
    "evolution-from-hand": Evolution("as an Evolution, if it may evolve this turn, onto", False, True),
    "stage2-from-deck": Evolution("as a Stage 2 straight onto", True, False),
    "stage2-from-hand": Evolution("as a Stage 2, if it may evolve this turn, straight onto", True, True),
    "hand-basic": Alone("in the hand as its Basic card, and discard the rest", terms.HAND, False),
    "deck-basic": Alone("in the deck as its Basic card, and discard the rest", terms.DECK, False),
    "discard-basic": DiscardPile(),
    "discard-alone": DiscardPile(),
    "hand-alone": Alone("in the hand, and discard its Energy and Tools", terms.HAND, True),
    "deck-alone": Alone("on top of the deck, and discard its Energy and Tools", terms.DECK, True),
}
