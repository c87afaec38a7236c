format_version: 1
name: dialogues
households:
  - ../../personas/maria_chen
  - ../../personas/priya_patel
  - ../../personas/jordan_rivera
  - ../../personas/dana_brooks
  - ../../personas/ruth_lindgren
  - ../../personas/marcus_okafor
tasks: [../dialogues]
