"""The players that learn: how strong and how fast they are, and whether their intervals hold."""

import json
import os
import subprocess
from pathlib import Path
from statistics import fmean, stdev

from measure import DECKCLI, REAL_DATA, SAMPLES, Line, cost, decks_of, show, simulate, win_rates

from deckcli.games import NAMES

GOALS = {
    ("pokemon", "learner"): "58%",
    ("pokemon", "planner"): "70%, and 58% with each deck",
    ("gundam-war", "planner"): "60%",
    ("gartx", "planner"): "clearly over 50%",
}
GAMES = {"learner": 2000, "planner": 400}
MORE_GAMES = {"gundam-war": 2, "gartx": 6}
"""So many times as many, where a smaller lead has to be shown."""
SEEDS = 40


def mirrors() -> None:
    """Each deck against itself after the default practice, with the heuristic on the other side."""
    for game in NAMES:
        _show_mirrors(game, decks_of(game))


def other_mirrors() -> None:
    """The same with the sample decks of 1999, on which the shipped weights were not made."""
    _show_mirrors("pokemon samples", sorted((SAMPLES / "pokemon").glob("*.txt")))


def _show_mirrors(game: str, decks: list[Path]) -> None:
    seconds = [_practice_seconds(deck) for deck in decks]
    show(f"{game}, CPU time of practice", f"{fmean(seconds):.0f} s, at most {max(seconds):.0f}", "30 s")
    for policy, games in GAMES.items():
        options = f"--policy={policy},heuristic", f"--games={games * MORE_GAMES.get(game, 1)}"
        runs = [simulate(deck, deck, *options, "--allow-illegal") for deck in decks]
        show(f"{game}, {policy}", win_rates(runs), GOALS.get((game, policy), ""))
        show(f"{game}, {policy}, games a second", f"{fmean(r['games'] / r['seconds'] for r in runs):.0f}")


def learning_speed() -> None:
    """One policy on both sides of the 1999 mirrors, on one core."""
    heuristic = _games_a_second("heuristic", 1000)
    for policy, games, goal in (("learner", 1000, "60%"), ("planner", 80, "4%")):
        rate = _games_a_second(policy, games)
        show(f"pokemon, games a second, {policy} to heuristic", f"{rate / heuristic:.0%} ({rate:.0f})", goal)
    deck = decks_of("pokemon")[0]
    line: Line = [DECKCLI, "simulate", deck, deck, "--policy=learner", "--seed=1", "--jobs=1"]
    few, many = (cost([*line, f"--games={games}"]) for games in (1000, 20_000))
    show("memory, 20,000 games against 1,000", f"{many.megabytes / few.megabytes:.2f}x", "1x")


def _practice_seconds(deck: Path) -> float:
    """Of the whole command, with its start and the tests for passive runs."""
    before = os.times()
    simulate(deck, deck, "--policy=learner", "--games=8", "--allow-illegal")
    after = os.times()
    return after.children_user + after.children_system - before.children_user - before.children_system


def _games_a_second(policy: str, games: int) -> float:
    options = f"--policy={policy}", f"--games={games}", "--jobs=1", "--allow-illegal"
    return games / fmean(simulate(deck, deck, *options)["seconds"] for deck in decks_of("pokemon"))


def sacrifice() -> None:
    """Arcanine and Electrode against Haymaker: Buzzap gives up a prize, and pays off only later."""
    if not REAL_DATA:
        show("skipped", "DECKCLI_TEST_DATA is not set")
        return
    pair = _deck("arcanine"), _deck("haymaker")
    show("heuristic", f"{simulate(*pair, '--games=20000')['win_rate']:.1%}")
    for seed in range(1, 6):
        for policy, games in (("learner", 4000), ("planner", 1200)):
            alone, both = (
                simulate(*pair, f"--policy={policy},{rival}", f"--games={games}", seed=seed)["win_rate"]
                for rival in ("heuristic", policy)
            )
            figure = f"{alone:.1%}, or {both:.1%} on both sides; Buzzap {_first_buzzap(pair, policy, seed)}"
            show(f"{policy}, seed {seed}", figure, "no worse, and used")


def _first_buzzap(pair: tuple[Path, Path], policy: str, seed: int) -> str:
    line: Line = [DECKCLI, "replay", *pair, f"--policy={policy}", f"--seed={seed}", "--games=200"]
    found = subprocess.run([*line, "--where=says=Buzzap", "--json"], capture_output=True, text=True)
    return found.stderr.strip() if found.returncode else f"first in game {json.loads(found.stdout)['game']}"


def intervals() -> None:
    """Haymaker against Rain Dance under `learner`, with new practice and new deals for each seed."""
    options = "--policy=learner", "--games=2000"
    runs = [simulate(_deck("haymaker"), _deck("rain-dance"), *options, seed=seed) for seed in range(SEEDS)]
    won = [run["win_rate"] for run in runs]
    bounds = [run["interval"] for run in runs]
    covering = sum(low <= fmean(won) <= high for low, high in bounds)
    show("intervals that cover the common mean", f"{covering} of {SEEDS}", "35")
    half_width = fmean((high - low) / 2 for low, high in bounds)
    show("their half-width, to the spread between seeds", f"{half_width / stdev(won):.1f}x", "3x")


def _deck(name: str) -> Path:
    return next(deck for deck in decks_of("pokemon") if name in deck.name)
