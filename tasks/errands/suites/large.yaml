format_version: 1
include: ../kinds
pairs_per_kind: 15
