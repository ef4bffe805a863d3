name: stm32f4discovery
title: STM32F4 Discovery
processor: STM32F407VG
flash: {origin: 0x08000000, size: 1M}
# SRAM1 alone, as in pqm4: loads do not pipeline from one bank to the next. SRAM2 adds 16K.
ram: {origin: 0x20000000, size: 112K}
most-ram: 128K # the other 64K lie apart, at 0x10000000
family: stm32f4
sources: [board.c]
port: /dev/ttyUSB0
flasher: st-flash
openocd: [interface/stlink.cfg, target/stm32f4x.cfg]
qemu: {machine: netduinoplus2, serial: 2}
