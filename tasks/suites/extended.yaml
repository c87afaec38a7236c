format_version: 1
name: extended
households:
  - ../../personas/maria_chen
  - ../../personas/priya_patel
  - ../../personas/jordan_rivera
  - ../../personas/dana_brooks
  - ../../personas/ruth_lindgren
  - ../../personas/marcus_okafor
tasks:
  - ../advice/maria_chen
  - ../advice/priya_patel
  - ../advice/jordan_rivera
  - ../advice/dana_brooks
  - ../advice/ruth_lindgren
  - ../advice/marcus_okafor
