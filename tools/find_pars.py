"""Find each solo challenge's par, as the best of many games by a hard bot, and keep that game as proof."""

from pathlib import Path
from random import Random

import msgspec

from game.match import Level, bot_seats
from game.match.catalog import CATALOG
from game.match.match import Match
from game.match.record import new_record
from game.match.replay import play_out
from game.storage import load_kit

_PROOFS = Path(__file__).resolve().parent.parent / "tests" / "games" / "pars.jsonl"
_TRIES = 12


def _main() -> None:
    lines = []
    for game, challenges in ((game.id, game.challenges) for game in CATALOG.values()):
        for number in range(1, len(challenges) + 1):
            record = new_record(game, tuple(bot_seats([Level.HARD])), {"challenge": str(number)}, load_kit())
            matches = [Match(record, Random(seed)) for seed in range(_TRIES)]
            won = [(outcome.scores[0], match) for match in matches if (outcome := play_out(match)).winners]
            par, best = min(won, key=lambda result: result[0])
            print(f"{game} {number}: par {par}, of the winning scores {sorted(score for score, _ in won)}", flush=True)
            lines.append(msgspec.json.encode(best.record) + b"\n")
    _PROOFS.write_bytes(b"".join(lines))


if __name__ == "__main__":
    _main()
