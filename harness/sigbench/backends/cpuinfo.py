"""Reading Linux's /proc/cpuinfo, of this machine or another."""

import re

_DESIGN_FIELDS = {
    "cpu family": "family",
    "model": "model",
    "CPU implementer": "implementer",
    "CPU part": "part",
}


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


def processor_name(text: str, processor: int, architecture: str) -> str:
    """Names a processor well enough that two designs do not share a table or a history.

    Some hypervisors call every generation "AMD EPYC", and Arm kernels give no name at all.
    """
    fields = parse_cpuinfo(text) | fields_by_processor(text).get(processor, {})
    name = fields.get("model name", "")
    # A clock rate, after the @, is no model number.
    if re.search(r"[0-9]{3}", name.partition("@")[0]):
        return name
    design = [f"{word} {fields[key]}" for key, word in _DESIGN_FIELDS.items() if key in fields]
    name = name or architecture
    return f"{name} ({', '.join(design)})" if design else name
