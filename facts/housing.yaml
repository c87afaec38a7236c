facts:
- id: pmi_cancellation
  label: Share of a home's original value at which private mortgage insurance can end
  basis: stipulated
  source: Homeowners Protection Act, 12 USC 4901-4902
  note: Written from general knowledge, and not checked against the text.
  parts:
    on_request: {unit: percent, values: {2026: 80}}
    automatic: {unit: percent, values: {2026: 78}}

- id: home_sale_exclusion
  label: Gain on a main home that is free of federal tax, after owning and living in it for two of five years
  basis: stipulated
  source: 26 USC 121
  note: Written from knowledge of the law, and not checked against its text.
  parts:
    single: {unit: usd, values: {2025: 250000, 2026: 250000}}
    joint: {unit: usd, values: {2025: 500000, 2026: 500000}}
