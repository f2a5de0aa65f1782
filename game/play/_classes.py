"""Each game's rules and bot, imported at first use: all together they would hold up the title screen."""

from typing import Any, TypeAlias

from ..bots.bot import Bot
from ..rules.contract import Rules

Classes: TypeAlias = tuple[type[Rules[Any, Any]], type[Bot[Any, Any]]]


def elves() -> Classes:
    from ..bots.garden.team import TeamBot
    from ..rules.garden.elves import Elves

    return Elves, TeamBot


def school() -> Classes:
    from ..bots.garden.team import TeamBot
    from ..rules.garden.school import School

    return School, TeamBot


def lucky() -> Classes:
    from ..bots.garden.lucky import LuckyBot
    from ..rules.garden.lucky import Lucky

    return Lucky, LuckyBot


def lucky_solo() -> Classes:
    from ..bots.garden.lucky import LuckyBot
    from ..rules.garden.lucky import LuckySolo

    return LuckySolo, LuckyBot


def smart() -> Classes:
    from ..bots.garden.smart import SmartBot
    from ..rules.garden.smart import Smart

    return Smart, SmartBot


def smart_solo() -> Classes:
    from ..bots.garden.smart import SmartBot
    from ..rules.garden.smart import SmartSolo

    return SmartSolo, SmartBot


def quick() -> Classes:
    from ..bots.garden.quick import QuickBot
    from ..rules.garden.quick import Quick

    return Quick, QuickBot


def find() -> Classes:
    from ..bots.cards.find import FindBot
    from ..rules.cards.find import Find

    return Find, FindBot


def mine() -> Classes:
    from ..bots.cards.mine import MineBot
    from ..rules.cards.mine import Mine

    return Mine, MineBot


def shout() -> Classes:
    from ..bots.cards.shout import ShoutBot
    from ..rules.cards.shout import Shout

    return Shout, ShoutBot


def domino() -> Classes:
    from ..bots.cards.domino import DominoBot
    from ..rules.cards.domino import Domino

    return Domino, DominoBot


def ultimo() -> Classes:
    from ..bots.cards.ultimo import UltimoBot
    from ..rules.cards.ultimo import Ultimo

    return Ultimo, UltimoBot


def cup() -> Classes:
    from ..bots.cards.cup import CupBot
    from ..rules.cards.cup import Cup

    return Cup, CupBot
