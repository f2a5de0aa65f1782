"""Rows as a CSV file that a spreadsheet opens by a double click."""

import csv
import io
from collections.abc import Iterable

from ..language import Language, Texts

_BYTE_ORDER_MARK = "\ufeff"
_FORMULA_SIGNS = "=", "+", "-", "@"


def csv_text(rows: Iterable[Iterable[object]], language: Language) -> str:
    """To be written as UTF-8. Where the comma is the decimal mark, spreadsheets expect semicolons between cells."""
    decimal_mark, text = Texts(language)("unit.decimal_mark"), io.StringIO()
    writer = csv.writer(text, delimiter=";" if decimal_mark == "," else ",")
    writer.writerows([_cell(value, decimal_mark) for value in row] for row in rows)
    return _BYTE_ORDER_MARK + text.getvalue()


def _cell(value: object, decimal_mark: str) -> object:
    if isinstance(value, float):
        return str(value).replace(".", decimal_mark)
    if isinstance(value, str) and value.lstrip().startswith(_FORMULA_SIGNS):
        return "'" + value
    return value
