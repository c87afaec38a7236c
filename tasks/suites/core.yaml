format_version: 1
name: core
households:
  - ../../personas/maria_chen
  - ../../personas/priya_patel
  - ../../personas/jordan_rivera
tasks:
  - ../advice/maria_chen
  - ../advice/priya_patel
  - ../advice/jordan_rivera
