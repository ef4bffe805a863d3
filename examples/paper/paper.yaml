# sigbench reproduce examples/paper
# yaml-language-server: $schema=../../schemas/paper.schema.json
name: example-paper
citation: An invented paper with invented figures, about the multiplier of examples/rtl-core.

quick:
  leaves-out: the serial multiplier
  exclude: [{build: serial}]

labels: {cycles: Cycles, clock: Clock, time: Time}

cells:
  - use: {scheme: toy-gf64, implementation: example/rtl-core, platform: artix7, operation: multiplier}
  - {where: {implementation: serial}, use: {build: serial}}
  - {where: {implementation: digit-16}, use: {build: digit-16}}
  - {where: {metric: cycles}, ours: figure("latency")}
  - {where: {metric: clock}, ours: figure("fmax")}
  - where: {metric: time}
    ours: 1000 * figure("latency") / published(metric="clock")
    note: At the paper's clock.
  - {where: {implementation: other-work}, reason: related-work}

tables:
  - name: table-1
    title: "Multipliers (the paper's Table 1)"
    where: {table: 1}
    rows: [{by: implementation, title: Design}]
    columns: [metric]

claims:
  1:
    says: A digit of 16 bits saves 60 cycles.
    checks:
      - name: cycles saved
        where: {implementation: digit-16, metric: cycles}
        formula: cell(implementation="serial") - cell()
        equals: 60
        better: higher
        tolerance: 5%
  2:
    says: It runs at 100 MHz or more.
    checks:
      - {name: clock, where: {implementation: digit-16, metric: clock}, at-least: 100, tolerance: 0}

errata:
  1:
    text: Four cycles at 100 MHz take 40 ns.
