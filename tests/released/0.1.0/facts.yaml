facts:
- id: ira_limit
  values: {2026: 7000}
