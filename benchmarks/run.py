"""Runs the benchmarks that are named, or all of them. docs/performance.md explains the figures."""

import os
import platform
import subprocess
import sys
from tempfile import TemporaryDirectory

import designer
import learning
import lists
import pool
import setting_up
import speed
import standard
from measure import DECKCLI, REAL_DATA, cost

BENCHMARKS = {
    "one-deck": lists.one_deck,
    "many-decks": lists.many_decks,
    "queries": lists.queries,
    "engine": speed.engine,
    "release": speed.against_release,
    "scaling": speed.scaling,
    "compiling": speed.compiling,
    "skill": speed.skill,
    "mirrors": learning.mirrors,
    "other-mirrors": learning.other_mirrors,
    "learning-speed": learning.learning_speed,
    "sacrifice": learning.sacrifice,
    "intervals": learning.intervals,
    "setup": setting_up.setup,
    "balance": speed.balance,
    "peer": standard.against_peer,
    "pool": pool.random_games,
    "agreement": standard.agreement,
    "first-simulate": standard.first_simulate,
    "large-report": standard.large_report,
    "causes": designer.causes,
    "fix": designer.fix,
    "build": designer.build,
}


def main(names: list[str]) -> None:
    if not set(names) <= set(BENCHMARKS):
        raise SystemExit(f"usage: run.py [{' | '.join(BENCHMARKS)}]...")
    subprocess.run([DECKCLI, "--version"], check=True)
    print(f"Python {platform.python_version()} on {platform.machine()}")
    with TemporaryDirectory() as cache:
        os.environ["DECKCLI_DATA_DIR"] = cache
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        if REAL_DATA:
            cost([DECKCLI, "cards", "sync", "--from", REAL_DATA / "tcgdex"])
        for name in names or BENCHMARKS:
            print(f"\n{name}: {BENCHMARKS[name].__doc__}", flush=True)
            BENCHMARKS[name]()


if __name__ == "__main__":
    main(sys.argv[1:])
