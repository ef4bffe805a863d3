name: cw308t-stm32f3
title: CW308T-STM32F3
processor: STM32F303RC
flash: {origin: 0x08000000, size: 256K}
# The 8K of core-coupled memory lie apart, at 0x10000000.
ram: {origin: 0x20000000, size: 40K}
most-ram: 40K
family: stm32f3
sources: [../cw308/board.c]
port: /dev/ttyACM0
baud: 38400 # what the ChipWhisperer's programmer sets its line back to
flasher: [python3, "{board}/../cw308/flash.py", "{hex}", "{probe}"]
