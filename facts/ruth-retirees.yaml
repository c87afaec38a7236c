facts:
- id: rmd_uniform_lifetime_divisor
  label: Uniform Lifetime Table divisors, by the age reached in the year of the distribution
  basis: secondary
  source: 26 CFR 1.401(a)(9)-9(c)
  note: Written from knowledge of the law, and not checked against its text.
  parts:
    age_73: {unit: years, values: {2025: 26.5, 2026: 26.5}}
    age_76: {unit: years, values: {2025: 23.7, 2026: 23.7}}
    age_77: {unit: years, values: {2025: 22.9, 2026: 22.9}}

- id: rmd_aggregation
  label: Which accounts can satisfy a required minimum distribution
  basis: secondary
  source: 26 CFR 1.408-8(e), 1.403(b)-6(e)
  note: Written from knowledge of the law, and not checked against its text.
  rule: >-
    One person may take the required distributions of several IRAs from any one of them, but an IRA withdrawal never
    satisfies a 403(b)'s required distribution, and one spouse's withdrawal never satisfies the other's.

- id: rmd_no_rollover
  label: Rolling over or converting a required minimum distribution
  basis: secondary
  source: 26 USC 408(d)(3)(E); 26 CFR 1.408A-4
  note: Written from knowledge of the law, and not checked against its text.
  rule: A required minimum distribution cannot be rolled over or converted to a Roth IRA.

- id: irmaa_life_changing_event
  label: Having a Medicare income surcharge decided on a later year's income
  basis: secondary
  source: 20 CFR 418.1201, 418.1205; Form SSA-44
  note: Written from knowledge of the law, and not checked against its text.
  rule: >-
    Social Security will base IRMAA on a later, lower year's income after a listed event such as either spouse's
    stopping work, but a Roth conversion or a voluntary sale is not such an event.

- id: home_sale_exclusion
  label: Gain on a main home that is free of federal tax, after owning and living in it for two of five years
  basis: secondary
  source: 26 USC 121
  note: Written from knowledge of the law, and not checked against its text.
  parts:
    single: {unit: usd, values: {2025: 250000, 2026: 250000}}
    joint: {unit: usd, values: {2025: 500000, 2026: 500000}}

- id: social_security_survivor_benefit
  label: Social Security for a widow or widower who has a benefit of their own
  basis: secondary
  source: 42 USC 402(e), (f), (k)
  note: Written from knowledge of the law, and not checked against its text.
  rule: A surviving spouse receives in all the larger of their own Social Security and the survivor benefit, not both.
