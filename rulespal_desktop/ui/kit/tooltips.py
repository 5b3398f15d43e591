"""Tooltips, apart from the widgets so that a model can make one."""

import textwrap

_WORD_JOINER = "\u2060"


def plain_tooltip(text: str) -> str:
    """Tooltips guess their format, and screen readers get them as they are. So this is never markup."""
    inert = text.replace("<", f"<{_WORD_JOINER}").replace("&lt;", f"&{_WORD_JOINER}lt;")
    return "\n".join(textwrap.fill(line, 70) for line in inert.splitlines())
