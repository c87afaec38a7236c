# 340 prompts: 40 from scratch, 60 items in four conditions, and 20 controls in three.
seed: 2026
issuers: 400
from_scratch: 40
items_per_class: 20
controls: 20
