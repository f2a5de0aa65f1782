"""The commands and their flags."""

from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from .. import __version__
from ..language import LANGUAGES
from ..match import MOST_SEATS
from ..match.catalog import CATALOG
from ..rules.puzzles.endless import ALL_RULES, GRADES
from . import values
from .values import BadUsage, bad_flag, one_file

_UNSET = dict.fromkeys(("data_dir", "lang", "window", "phones_at", "seed"))
_OFF = dict.fromkeys(("fullscreen", "mute", "phones"), False)
SEEDS = values.whole(-(10**17), 10**17)


class Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadUsage(message)


def _window_flags() -> Parser:
    # They may stand before or after the command, so the command's own copy must not put defaults over them.
    flags = Parser(add_help=False, argument_default=SUPPRESS)
    flags.add_argument("--data-dir", type=Path, metavar="DIR", help="where settings, profiles and records are kept")
    flags.add_argument("--lang", type=values.word, choices=LANGUAGES, help="the language")
    flags.add_argument("--window", type=values.window_size, metavar="WxH", help="the window's size, such as 1280x720")
    flags.add_argument("--fullscreen", action="store_true", help="fill the screen")
    flags.add_argument("--mute", action="store_true", help="play no sound")
    return flags


def _phone_flags() -> Parser:
    flags = Parser(add_help=False, argument_default=SUPPRESS)
    flags.add_argument("--phones", action="store_true", help="let phones join, and print their address")
    flags.add_argument("--phones-at", type=values.host_and_port, metavar="HOST:PORT", help="the same, listening there")
    return flags


def _match_flags(command: ArgumentParser, *, bots_required: bool) -> None:
    command.add_argument(
        "--bots", type=values.levels, required=bots_required, metavar="LEVELS", help="such as easy,normal,hard"
    )
    command.add_argument(
        "--option",
        type=values.option,
        action="append",
        default=[],
        metavar="ID[=VALUE]",
        help="a game option; may be repeated",
    )
    command.add_argument("--seed", type=SEEDS, metavar="S", help="the same seed gives the same dice")


def parse(words: Sequence[str] | None) -> Namespace:
    window, phones = _window_flags(), _phone_flags()
    parser = Parser(
        prog="mosolykert",
        parents=[window, phones],
        allow_abbrev=False,
        description="A family arcade of garden and card games. With no command it opens the title screen.",
    )
    parser.add_argument("--version", action="version", version=f"mosolykert {__version__}")
    parser.add_argument("--kiosk", action="store_true", help="run unattended, with no way out for visitors")
    parser.add_argument("--config", type=one_file, metavar="FILE.toml", help="the kiosk operator's file")
    parser.set_defaults(run="windowed.title")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", dest="command")

    def command(name: str, run: str, about: str, *more: Parser) -> ArgumentParser:
        added = commands.add_parser(name, parents=[window, *more], help=about, description=about, allow_abbrev=False)
        added.set_defaults(run=run)
        return added

    play = command("play", "windowed.play", "start a match or open a puzzle", phones)
    play.add_argument("what", metavar="GAME|NUMBER|LEVEL.toml|CODE", help=f"the games are {', '.join(CATALOG)}")
    play.add_argument("--players", type=values.whole(0, MOST_SEATS), metavar="N", help="the number of people")
    _match_flags(play, bots_required=False)

    solving = command("solve", "solve.run", "print one answer of a level, or count its answers")
    solving.add_argument("level", type=one_file, metavar="LEVEL.toml")
    solving.add_argument("--count", action="store_true", help="print only the number of answers")
    solving.add_argument(
        "--timeout", type=values.seconds, default=60, metavar="SECONDS", help="give up after this long (60)"
    )

    simulating = command("simulate", "simulate.run", "let bots play without a window, and print who won")
    simulating.add_argument("game", type=values.word, choices=CATALOG, metavar="GAME", help=", ".join(CATALOG))
    simulating.add_argument(
        "--matches", type=values.whole(1, 1_000_000), default=100, metavar="N", help="how many (100)"
    )
    simulating.add_argument("--json", action="store_true", help="print one line of JSON for each match")
    _match_flags(simulating, bots_required=True)

    replaying = command("replay", "windowed.replay", "show a recorded match")
    replaying.add_argument("record", type=one_file, metavar="FILE.json")

    generating = command("generate", "puzzle_commands.generate", "write new puzzles, and print their files' names")
    generating.add_argument("--rule", type=values.word, choices=ALL_RULES, required=True)
    generating.add_argument("--difficulty", type=values.whole(1, len(GRADES)), required=True, metavar="1..5")
    generating.add_argument("--count", type=values.whole(1, 999), default=1, metavar="N", help="how many (1)")
    generating.add_argument("--seed", type=SEEDS, metavar="S", help="the same seed gives the same puzzles")
    generating.add_argument("--out", type=Path, required=True, metavar="DIR", help="no file in it is replaced")

    printing = command("print", "puzzle_commands.print_worksheet", "write a worksheet for A4")
    printing.add_argument("levels", nargs="+", metavar="NUMBER|RANGE|LEVEL.toml|CODE", help="such as S3 21-30")
    printing.add_argument("--no-answers", action="store_true", help="leave out the page of answers")
    printing.add_argument(
        "--timeout", type=values.seconds, default=10, metavar="SECONDS", help="give up on an answer after this (10)"
    )
    printing.add_argument("--out", type=Path, required=True, metavar="FILE.html", help="the page to write")

    command("code", "puzzle_commands.code", "print a level's code").add_argument(
        "level", type=one_file, metavar="LEVEL.toml"
    )

    report = command("report", "data_commands.report", "write a table from the data folder, for a spreadsheet")
    report.add_argument(
        "what",
        type=values.word,
        choices=["people", "visits"],
        help="people: stars, hints and sums; visits: the kiosk's counts by day",
    )
    report.add_argument("--out", type=Path, metavar="FILE.csv", help="where to (standard output)")
    report.add_argument(
        "--class", dest="school_class", metavar="NAME", help="for people: another class than that in use"
    )

    syncing = command(
        "sync", "data_commands.sync_classes", "give and take the shared classes, through a stick or a shared folder"
    )
    syncing.add_argument("folder", type=Path, metavar="FOLDER")
    syncing.add_argument(
        "--class", dest="classes", action="append", metavar="NAME", help="share or take this class too; may be repeated"
    )

    command("reset-pin", "data_commands.reset_pin", "forget the teacher's PIN, which ends class mode")

    screens = command("screens", "windowed.screens", "render every screen to PNG files, in each language")
    screens.add_argument("--out", type=Path, default=Path("screens"), metavar="DIR", help="where to (screens)")
    screens.add_argument("--only", default="", metavar="TEXT", help="only the groups whose name contains this")

    arguments = parser.parse_args(words, Namespace(**_UNSET, **_OFF))
    if arguments.phones or arguments.phones_at:
        if arguments.kiosk:
            raise bad_flag("--phones", "phones")
        if arguments.command and (arguments.command != "play" or values.word(arguments.what) not in CATALOG):
            raise bad_flag("--phones", "phones_command")
        arguments.phones_at = arguments.phones_at or (None, 0)
    if arguments.kiosk and arguments.command:
        raise bad_flag("--kiosk", "kiosk", command=arguments.command)
    if arguments.config and not arguments.kiosk:
        raise bad_flag("--config", "config")
    return arguments


def language_flags(words: Sequence[str] | None) -> Namespace:
    """Pick out the flags that decide an error's language, however wrong the rest of the command is."""
    parser = Parser(add_help=False, allow_abbrev=False)
    parser.add_argument("--lang", nargs="?", type=values.word)
    parser.add_argument("--data-dir", nargs="?", type=Path)
    parser.add_argument("--kiosk", nargs="?", const=True)
    return parser.parse_known_args(words)[0]


def run(arguments: Namespace) -> int:
    """Only the chosen command's module is loaded."""
    module, function = arguments.run.split(".")
    status: int = getattr(import_module(f".{module}", __package__), function)(arguments)
    return status
