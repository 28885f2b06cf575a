"""Sums as teachers write them: how to tell one, and what it comes to."""

import ast
import operator
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction

import regex

from editor.model.patterns import pattern
from editor.model.puzzle import Entry

NUMBER = r"[-−–+]?[£$€]?(?:\d*[¼-¾⅐-⅞]|\.?\d+(?:[.,/]\d+)*+)%?"
_OPERAND = r"[(√]*(?:[-−–]?[£$€]?\.?\d++(?:[.,]\d++)*[%¼-¾⅐-⅞]?|[¼-¾⅐-⅞?□]|_++)[)²³]*"
OPERATOR = r"(?:[-−–+×xX*·⋅÷/:^=]|of|times|plus|minus|divided by)"
SUM = rf"(?:{_OPERAND}(?:\s*{OPERATOR}\s*{_OPERAND})+|√{NUMBER}|{NUMBER}[²³])"

_LONGEST_SUM = 60
QUESTION = pattern(rf"{SUM}\s*=?")
# Years, times, dates and scores have dashes, colons and slashes too, but with no spaces.
_PLAIN_SIGN = pattern(r"[+×xX*·⋅÷=−]|\s[-–:/]\s")
_SIGNS = str.maketrans("−–×xX·⋅÷:,", "--*****//.")
_THOUSANDS_COMMA = pattern(r"(?<=\d)(?<!\b0),(?=\d{3}\b)")
# Years, a time of day, and "1/2 ÷ 1/4", which would be worked from left to right.
_MISLEADING = pattern(r"^(?:(?:1\d|20)\d\d(?: [-–] |$)){2}|\d:\d|[÷:].*/")
_OPERATIONS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}


def has_number(text: str) -> bool:
    """Asked before the patterns for sums, which are slow to compile and of no use to most lists."""
    return any(map(str.isnumeric, text))


def is_sum(text: str) -> bool:
    """Beyond doubt: "7x8" and "20 - 8", but not "1914-1918"."""
    could_be = len(text) <= _LONGEST_SUM and has_number(text)
    return could_be and bool(_PLAIN_SIGN.search(text) and QUESTION.fullmatch(text))


def are_sums(entries: Sequence[Entry]) -> bool:
    """Whether a list is questions in maths, as clues, with their answers."""

    def is_question(entry: Entry) -> bool:
        is_number = not any(map(str.isalpha, entry.sought))
        return is_sum(entry.clue) or (is_number and has_number(entry.clue))

    return all(e.clue for e in entries) and 2 * sum(map(is_question, entries)) > len(entries)


def is_wrong(question: str, answer: str) -> bool:
    """False for whatever cannot be worked out exactly."""
    return bool(answer_to(question)) and _value_of(answer) not in (None, _value_of(question))


def _value_of(text: str) -> Fraction | None:
    """Of a number, or of a sum that only adds, subtracts, multiplies and divides."""
    formula = _THOUSANDS_COMMA.sub("", text.rstrip("= ")).translate(_SIGNS)
    if len(text) > _LONGEST_SUM or not regex.fullmatch(r"[-+*/(). 0-9]+", formula):
        return None
    if _MISLEADING.search(text):
        return None
    try:
        return _value(ast.parse(formula.strip(), mode="eval").body)
    except (SyntaxError, ValueError, ZeroDivisionError):
        return None


def _value(node: ast.expr) -> Fraction:
    match node:
        case ast.Constant(int() | float() as number):
            return Fraction(str(number))
        case ast.UnaryOp(ast.USub(), operand):
            return -_value(operand)
        case ast.BinOp(left, sign, right) if type(sign) in _OPERATIONS:
            return Fraction(_OPERATIONS[type(sign)](_value(left), _value(right)))
    raise ValueError("not a plain sum")


def answer_to(text: str) -> str:
    """Written as the sum is: a fraction for fractions, and otherwise a decimal. Empty if it cannot
    be worked out, or would need rounding."""
    value = _value_of(text) if is_sum(text) else None
    if value is None:
        return ""
    if value.denominator == 1 or regex.search(r"\d/\d", text):
        return str(value)
    decimal = f"{Decimal(value.numerator) / value.denominator:f}"
    point = "," if "," in _THOUSANDS_COMMA.sub("", text) else "."
    return decimal.replace(".", point) if Fraction(decimal) == value else ""
