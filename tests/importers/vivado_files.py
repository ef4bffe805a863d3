"""Reports in Vivado's layouts, old and recent, of a design that does not exist."""

RULE = "-" * 72


def _header(version, **entries):
    entries = {"Tool_Version": f"Vivado v.{version} (lin64) Build 1", "Design": "toy_top"} | entries
    lines = [f"| {name.replace('_', ' '):12} : {text}" for name, text in entries.items() if text]
    return "\n".join([RULE, *lines, RULE, "", ""])


def _table(heading, *rows):
    widths = [
        max(len(str(entry)) for entry in column) for column in zip(heading, *rows, strict=True)
    ]
    rule = "+" + "".join("-" * (width + 2) + "+" for width in widths)

    def line(row):
        return "|" + "".join(f" {e!s:{w}} |" for e, w in zip(row, widths, strict=True))

    return "\n".join([rule, line(heading), rule, *map(line, rows), rule, "", ""])


def utilization(state="Routed", version="2024.2", device="xc7a100tcsg324-2"):
    """Before placement, Vivado stars the LUTs and counts no slices."""
    is_placed = state != "Synthesized"
    logic = [("Slice LUTs" if is_placed else "Slice LUTs*", 910), ("  LUT as Logic", 870)]
    groups = [[*logic, ("Slice Registers", 640)]]
    if is_placed:
        groups.append([("Slice", 305), ("  SLICEL", 200)])
    groups += [[("Block RAM Tile", 2.5), ("  RAMB18", 1)], [("DSPs", 3)]]
    heading = ("Site Type", "Used", "Fixed", "Available")
    tables = (_table(heading, *((*row, 0, 9999) for row in rows)) for rows in groups)
    header = _header(version, Device=device, Design_State=state)
    return f"{header}Utilization Design Information\n\n{''.join(tables)}"


def hierarchy(dsp_heading="DSP Blocks"):
    table = _table(
        ("Instance", "Module", "Total LUTs", "FFs", "RAMB36", "RAMB18", dsp_heading),
        ("toy_top", "(top)", 910, 640, 2, 1, 3),
        ("  (toy_top)", "(top)", 10, 40, 0, 0, 0),
        ("  signer", "toy_signer", 700, 500, 1, 1, 3),
        ("    (signer)", "toy_signer", 100, 200, 0, 1, 0),
        ("    multiplier", "toy_multiplier", 600, 300, 1, 0, 3),
        ("  hasher", "toy_hasher", 200, 100, 1, 0, 0),
    )
    header = _header("2019.1", Device="7a100tcsg324-2", Design_State="Fully Placed")
    return f"{header}Utilization Design Information\n\n{table}"


def _section(title, *rows):
    lines = ("    " + "".join(f"{entry:24}" for entry in row) for row in rows)
    if rows:
        heading, *others = lines
        lines = [heading, "    " + "".join(f"{'-' * len(name):24}" for name in rows[0]), *others]
    return "\n".join([RULE, f"| {title}", f"| {'-' * len(title)}", RULE, "", *lines, "", ""])


def timing(
    setup="1.600", hold="0.070", pulse="3.500", periods=("8.000",), state="Routed", net="routed"
):
    """Without a `state`, as releases before 2022.2 write it."""
    version = "2024.2" if state else "2016.4"
    header = _header(
        version, Device="7a100t-csg324", Speed_File="-2  PRODUCTION 1.0", Design_State=state
    )
    slacks = [
        ("WNS(ns)", "TNS Total Endpoints", "WHS(ns)", "WPWS(ns)"),
        (setup, "77", hold, pulse),
    ]
    clocks = [(f"clk{n}", "{0.000 4.000}", period) for n, period in enumerate(periods)]
    if clocks:
        clocks.insert(0, ("Clock", "Waveform(ns)", "Period(ns)"))
    return (
        f"{header}Timing Summary Report\n\n"
        + _section("Design Timing Summary", *slacks)
        + _section("Clock Summary", *clocks)
        + _section("Intra Clock Table")
        + f"    net (fo=2, {net})    0.400    0.400    signer/ready\n"
    )
