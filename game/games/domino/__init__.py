"""Domino: lay your cards in a square of colours and faces."""

from ...match import HAND_OPTIONS, Game

GAMES = [Game("domino", "cards", range(2, 11), age=5, minutes=5, options=HAND_OPTIONS, face="surprised", short={})]
