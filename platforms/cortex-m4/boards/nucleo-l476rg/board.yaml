name: nucleo-l476rg
title: NUCLEO-L476RG
processor: STM32L476RG
flash: {origin: 0x08000000, size: 1M}
# SRAM1. The 32K of SRAM2 lie apart, at 0x10000000.
ram: {origin: 0x20000000, size: 96K}
most-ram: 96K
family: stm32l4
sources: [board.c]
port: /dev/ttyACM0
flasher: st-flash
openocd: [interface/stlink.cfg, target/stm32l4x.cfg]
