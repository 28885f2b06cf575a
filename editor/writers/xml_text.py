"""The author's text inside an XML file."""

import re

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def legal_in_xml(text: str) -> str:
    """Without the characters that XML forbids even when they are escaped."""
    return _NOT_IN_XML.sub("", text)
