name: test/probe
description: Not a signature scheme; its kernels each provoke one thing that a platform must handle
api: sigbench
schemes: [probe]
sources: [probe.c]
uses: [keccak]
operations:
  allocate: {symbol: probe_allocate}
  hash: {symbol: probe_hash}
  spin: {symbol: probe_spin}
  crash: {symbol: probe_crash}
  abort: {symbol: probe_abort}
  fresh-pages: {symbol: probe_fresh_pages}
  use-files: {symbol: probe_use_files}
  aes: {symbol: probe_aes}
  aes-if-present: {symbol: probe_aes_if_present}
  dot-product: {symbol: probe_dot_product}
  system-call: {symbol: probe_system_call}
  set-up-once: {symbol: probe_set_up_once}
  thread: {symbol: probe_thread}
  churn-heap: {symbol: probe_churn_heap}
