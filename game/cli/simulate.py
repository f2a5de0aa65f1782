"""The simulate command lets bots play without a window."""

import json
from argparse import Namespace
from collections import Counter
from random import Random

from ..match import bot_seats
from ..match.catalog import CATALOG
from ..match.match import Match
from ..match.record import new_record
from ..match.replay import play_out
from ..storage import load_kit
from .console import progress


def run(arguments: Namespace) -> int:
    CATALOG[arguments.game].check_seats(len(arguments.bots))
    record = new_record(arguments.game, tuple(bot_seats(arguments.bots)), dict(arguments.option), load_kit())
    dice, wins, scores = Random(arguments.seed), Counter[int](), Counter[int]()
    with progress() as show:
        for number in range(arguments.matches):
            show(f"match {number + 1} of {arguments.matches}")
            match = Match(record, dice)
            outcome = play_out(match)
            wins.update(outcome.winners)
            scores.update(dict(enumerate(outcome.scores)))
            if arguments.json:
                winners, actions = [seat + 1 for seat in outcome.winners], len(match.history.entries)
                print(
                    json.dumps({"game": record.game, "winners": winners, "scores": outcome.scores, "actions": actions})
                )
    if not arguments.json:
        print("seat  bot       wins   share  mean score")
        for seat, level in enumerate(arguments.bots):
            share, mean = wins[seat] / arguments.matches, scores[seat] / arguments.matches
            print(f"{seat + 1:4}  {level:6} {wins[seat]:7} {share:7.1%} {mean:11.1f}")
    return 0
