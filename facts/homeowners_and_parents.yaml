facts:
- id: pmi_cancellation
  label: Share of a home's original value at which private mortgage insurance can end
  basis: secondary
  source: Homeowners Protection Act, 12 USC 4901-4902
  note: Written from general knowledge, and not checked against the text.
  parts:
    on_request: {unit: percent, values: {2026: 80}}
    automatic: {unit: percent, values: {2026: 78}}

- id: itemized_charity_floor
  label: Share of AGI that an itemizer's charitable gifts must exceed to be deducted
  basis: secondary
  source: Pub. L. 119-21 sec. 70425
  note: Written from general knowledge, and not checked against the text.
  unit: percent
  values: {2025: 0, 2026: 0.5}

- id: health_fsa_blocks_hsa
  label: A health FSA and HSA eligibility
  basis: secondary
  source: Rev. Rul. 2004-45
  note: Written from general knowledge, and not checked against the text.
  rule: >-
    A general-purpose health FSA that can pay a person's expenses, a spouse's FSA included, bars that person from
    contributing to an HSA, while a limited-purpose dental and vision FSA does not.

- id: colorado_529_in_state_only
  label: Plans that earn Colorado's 529 deduction
  basis: secondary
  source: C.R.S. 39-22-104(4)(i)
  note: Written from general knowledge, and not checked against the text.
  rule: Only contributions to a CollegeInvest plan are deductible in Colorado, and those to another state's plan are not.

- id: colorado_universal_preschool
  label: Colorado Universal Preschool
  basis: secondary
  source: Colorado HB22-1295; Colorado Department of Early Childhood
  note: Written from general knowledge, and not checked against the text.
  rule: >-
    In the year before kindergarten, a child of any family income can have part-time preschool paid for by the state at
    a participating provider.
