"""Reading Linux's /proc/cpuinfo, of this machine or another."""

import re


def parse_cpuinfo(text: str) -> dict[str, str]:
    """The first processor's fields."""
    fields = re.findall(r"(?m)^([^:\n]+?)[ \t]*:[ \t]*(.*)$", text)
    return dict(reversed(fields))


def fields_by_processor(text: str) -> dict[int, dict[str, str]]:
    paragraphs = map(parse_cpuinfo, re.split(r"\n\s*\n", text))
    return {
        int(fields["processor"]): fields
        for fields in paragraphs
        if re.fullmatch(r"[0-9]{1,6}", fields.get("processor", ""))
    }
