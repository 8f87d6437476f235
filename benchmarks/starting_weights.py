"""Makes the weights that ship, from which every deck's practice starts: `starting_weights.py [COURSE]...`.

They name no card, and come from practice games alone. It needs DECKCLI_TEST_DATA and synced cards.
"""

import sys
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random

from measure import REAL_DATA, decks_of
from standard import archetype_lists

from deckcli.games import learning
from deckcli.rules import Intake
from deckcli.sim.lineup import Lineup, prepare

GAMES = {"pokemon-classic": 160_000, "gundam-war": 150_000, "pokemon-standard": 100_000}
MOST_MATCHES = 160
ARCHETYPES = 32
PACKAGE = Path(__file__).parent.parent / "deckcli"


def lineup_of(rules: str) -> Lineup:
    def read(paths: Iterable[Path]) -> Lineup:
        intake = Intake(rules=rules)
        return prepare(
            [intake.text(path.read_text("utf-8"), path.stem) for path in paths], allow_illegal=True
        )

    if not REAL_DATA:
        raise SystemExit("DECKCLI_TEST_DATA is not set")
    if rules != "pokemon-standard":
        return read(decks_of(rules.removesuffix("-classic")))
    with archetype_lists(REAL_DATA) as lists:
        return read(list(lists.values())[:ARCHETYPES])


def make(rules: str) -> Path:
    lineup = lineup_of(rules)
    pairs = [(first, second) for first in lineup.sides for second in lineup.sides]
    Random(0).shuffle(pairs)
    field = [lineup.match(*pair) for pair in pairs[:MOST_MATCHES]]
    installed = lineup.game.course(field[0]).start
    assert installed
    path = PACKAGE.joinpath(*installed.parts[installed.parts.index("games") :])
    path.write_bytes(learning.practise(lineup.game, field, GAMES[rules], 0, b"", names_cards=False).weights)
    return path


if __name__ == "__main__":
    with ProcessPoolExecutor(2) as pool:
        for written in pool.map(make, sys.argv[1:] or GAMES):
            print(written)
