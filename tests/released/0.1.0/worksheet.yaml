seed: 7
issuers: 40
from_scratch: 1
items_per_class: 1
controls: 1
