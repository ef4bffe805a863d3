name: cw308t-stm32f415
title: CW308T-STM32F415
processor: STM32F415RG
flash: {origin: 0x08000000, size: 1M}
# SRAM1 and SRAM2, as in pqm4. The 64K of core-coupled memory lie apart, at 0x10000000.
ram: {origin: 0x20000000, size: 128K}
most-ram: 128K
family: stm32f4
sources: [../cw308/board.c]
port: /dev/ttyACM0
baud: 38400 # what the ChipWhisperer's programmer sets its line back to
flasher: [python3, "{board}/../cw308/flash.py", "{hex}", "{probe}"]
