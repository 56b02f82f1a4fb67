"""Makes the print statements of a game in Python 2 into calls. No line moves."""

from __future__ import annotations

import io
import tokenize

ENDINGS = {tokenize.NEWLINE, tokenize.COMMENT}
OPERANDS = {tokenize.NAME, tokenize.NUMBER, tokenize.STRING}


def with_print_calls(text: str) -> str:
    lines = io.StringIO(text).readlines()
    try:
        tokens = list(tokenize.generate_tokens(io.StringIO(text).readline))
    except (SyntaxError, tokenize.TokenError):
        return text
    brackets: list[tuple[tuple[int, int], str]] = []
    is_open = False
    for i, following in enumerate(tokens[1:]):
        token = tokens[i]
        if token.string == "print" and following.type in OPERANDS:
            brackets.append((token.end, "("))
            is_open = True
        elif is_open and (following.type in ENDINGS or following.string == ";"):
            brackets.append((token.end, ")"))
            is_open = False
    for (row, column), bracket in reversed(brackets):
        lines[row - 1] = lines[row - 1][:column] + bracket + lines[row - 1][column:]
    return "".join(lines)
