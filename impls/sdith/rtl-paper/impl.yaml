name: sdith/rtl-paper
description: The design of Deshpande, Howe, Szefer and Yue, as their paper describes it
extends: sdith/rtl
rtl:
  cycle-limit: 120000000
