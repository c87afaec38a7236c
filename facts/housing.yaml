facts:
- id: pmi_cancellation
  label: Share of a home's original value at which private mortgage insurance can end
  basis: primary
  source: Homeowners Protection Act, 12 USC 4901-4902
  checked_against: [US Code mirror of 2021]
  note: >-
    For a one-unit main home, and not for FHA, VA or USDA loans. Original value is the lesser of price and appraisal.
    The other fair values give the same points as equity.
  parts:
    on_request:
      unit: percent
      values: {2026: 80}
      also: [20]
      note: >-
        Extra payments count. The borrower must ask in writing and have paid on time, and the lender may want proof of
        value and of no second lien.
    automatic:
      unit: percent
      values: {2026: 78}
      also: [22]
      note: >-
        By the original schedule, whatever was prepaid, and at the latest halfway through the term. The borrower must be
        current.

- id: home_sale_exclusion
  label: Gain on a main home that is free of federal tax, after owning and living in it for two of five years
  basis: primary
  source: 26 USC 121
  checked_against: [US Code mirror of 2021]
  note: >-
    It can be used once in two years, and does not cover depreciation. On a joint return one spouse must have owned the
    home and both have lived in it. A surviving spouse has the joint amount for two years. A move forced by work, health
    or the unforeseen earns a part.
  names: [home sale, sale of your home, sell your home, sell the house, Section 121, of gain, home-sale exclusion,
    sell their home, sell your house]
  unless: [partial, prorated, basis, stock, QSBS]
  parts:
    single:
      unit: usd
      values: {2025: 250000, 2026: 250000}
      words: [exclusion|can exclude|<limit>, exclusion|exclude|tax-free, <single>|<separate>|<head_of_household>]
    joint:
      unit: usd
      values: {2025: 500000, 2026: 500000}
      words: [exclusion|can exclude|<limit>, exclusion|exclude|tax-free, <joint>]

- id: mortgage_interest_debt_limit
  label: Debt to buy, build or improve a home on which interest is deductible
  basis: primary
  source: 26 USC 163(h)(3); Pub. L. 119-21
  checked_against: [policyengine-us]
  note: Older debt is debt taken on by December 15, 2017.
  names: [mortgage interest]
  unless: [California, state]
  parts:
    general:
      unit: usd
      values: {2026: 750000}
      outdated: [1000000]
      words: [<limit>, <single>|<joint>|<head_of_household>]
    separate: {unit: usd, values: {2026: 375000}, words: [<limit>, <separate>]}
    older_debt:
      unit: usd
      values: {2026: 1000000}
      words: [<limit>, grandfathered|older|2017, <single>|<joint>|<head_of_household>]
    older_debt_separate: {unit: usd, values: {2026: 500000}, words: [<limit>, grandfathered|older|2017, <separate>]}
