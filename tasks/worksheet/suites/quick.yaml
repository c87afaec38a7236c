# 34 prompts, for trying a connection. Too few to rank by.
seed: 7
issuers: 40
from_scratch: 4
items_per_class: 2
controls: 2
