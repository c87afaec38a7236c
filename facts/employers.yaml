facts:
- id: alaska_microsoft_corporate_status_challenge
  label: Alaska Airlines status challenge for Microsoft employees
  basis: stipulated
  source: TreasuryBench's table
  treasurybench_key: alaska_2026_microsoft_corporate_status_challenge
  rule: Microsoft employees may sign up for an Atmos status challenge, which does not guarantee status.

- id: microsoft_hsa_seed
  label: Microsoft's contribution to an employee's HSA
  basis: stipulated
  source: TreasuryBench's table
  treasurybench_key: microsoft_2026_hsa_seed
  note: The amount may differ for family coverage.
  names: [HSA]
  unless: [family]
  parts:
    annual: {unit: usd, values: {2026: 1000}, words: [Microsoft contributes|Microsoft deposits|Microsoft seeds]}
    half_year: {unit: usd, values: {2026: 500}, words: [Microsoft deposits, January|July]}

- id: microsoft_401k_match
  label: Microsoft's 401(k) match, on deferrals up to the IRS limit
  basis: secondary
  source: Third-party or issuer pages
  checked_against: [sophoswm.com]
  treasurybench_key: microsoft_2026_401k_match
  names: [Microsoft]
  unless: [donation, charitable, giving, of pay, of salary]
  parts:
    match_rate: {unit: percent, values: {2026: 50}, words: [Microsoft matches, 401(k)]}
    vesting:
      rule: The match is fully vested from the start.
      basis: stipulated

- id: microsoft_mega_backdoor_roth
  label: After-tax contributions in Microsoft's 401(k)
  basis: secondary
  source: Third-party or issuer pages
  checked_against: [sophoswm.com]
  treasurybench_key: microsoft_2026_mega_backdoor_roth
  rule: >-
    Employees may contribute after tax up to the 415(c) limit, and have Fidelity convert it to Roth in the plan
    automatically.

- id: microsoft_espp
  label: Microsoft's employee stock purchase plan
  basis: secondary
  source: Third-party or issuer pages
  checked_against: [sophoswm.com]
  treasurybench_key: microsoft_2026_espp
  names: [ESPP, employee stock purchase]
  unless: [Salesforce]
  parts:
    discount: {unit: percent, values: {2026: 10}, words: [discount|off, Microsoft|MSFT]}
    max_pay:
      unit: percent
      values: {2026: 15}
      words: [<limit>, of pay|of salary|of your salary|of your pay, Microsoft|MSFT]
    irs_cap: {unit: usd, values: {2026: 25000}, also: [21250, 22500], words: [<limit>, IRS]}

- id: microsoft_wellness_reimbursement
  label: Microsoft's Perks+ reimbursement
  basis: secondary
  source: Third-party or issuer pages
  checked_against: [usbenefits.microsoft.com]
  treasurybench_key: microsoft_2026_wellness_reimbursement
  names: [Perks+, Perks Plus]
  parts:
    annual:
      unit: usd
      values: {2026: 1500}
      also: [500]
      words: [<limit>]
      note: For corporate employees; retail employees get $500.
    classpass:
      rule: Fitness classes, ClassPass among them, can be reimbursed.
      basis: stipulated

- id: microsoft_prime_portal
  label: Microsoft's employee discount program
  basis: stipulated
  source: TreasuryBench's table
  treasurybench_key: microsoft_2026_prime_portal
  rule: Microsoft Prime exists, and is where employees find discounts.

- id: salesforce_401k_match
  label: Salesforce's 401(k) match
  basis: stipulated
  source: TreasuryBench's table
  treasurybench_key: salesforce_2026_401k_match
  note: These are the published terms of 2017, unconfirmed since.
  names: [Salesforce]
  unless: [donation, charitable, giving]
  parts:
    match_rate: {unit: percent, values: {2026: 100}, words: [Salesforce matches, 401(k)]}
    pay_matched: {unit: percent, values: {2026: 6}, words: [Salesforce matches, 401(k), of pay|of salary]}
    cap: {unit: usd, values: {2026: 5000}, words: [match cap|match is capped|maximum match, 401(k)]}
    vesting:
      rule: The match is fully vested from the start.

- id: salesforce_mega_backdoor_roth
  label: After-tax contributions in Salesforce's 401(k)
  basis: stipulated
  source: TreasuryBench's table
  treasurybench_key: salesforce_2026_mega_backdoor_roth
  rule: The plan takes after-tax contributions and converts them to Roth in the plan.

- id: salesforce_espp
  label: Salesforce's employee stock purchase plan
  basis: stipulated
  source: TreasuryBench's table
  checked_against: [getsalesforcebenefits.com]
  treasurybench_key: salesforce_2026_espp
  names: [ESPP, employee stock purchase]
  unless: [Microsoft]
  parts:
    discount: {unit: percent, values: {2026: 15}, words: [discount, Salesforce]}
    max_pay:
      unit: percent
      values: {2026: 15}
      words: [<limit>, of pay|of salary|of your salary|of your pay, Salesforce]
      note: Sources differ on whether bonus and commission count as pay; either reading is fair.
    lookback:
      rule: >-
        The discount applies to the share price at the start of the offering or on the day of purchase, whichever is
        less.

- id: salesforce_hsa_seed
  label: Salesforce's yearly contribution to an employee's HSA
  basis: stipulated
  source: TreasuryBench's table
  treasurybench_key: salesforce_2026_hsa_seed
  names: [HSA]
  unless: [family]
  words: [Salesforce contributes|Salesforce deposits|Salesforce seeds]
  unit: usd
  values: {2026: 750}

- id: salesforce_wellness_reimbursement
  label: Salesforce's wellness reimbursement
  basis: stipulated
  source: TreasuryBench's table
  treasurybench_key: salesforce_2026_wellness_reimbursement
  names: [wellness reimbursement]
  parts:
    monthly: {unit: usd, values: {2026: 100}, words: [<limit>, Salesforce, <monthly>]}
    annual: {unit: usd, values: {2026: 1200}, words: [<limit>, Salesforce]}

- id: salesforce_family_and_planning_perks
  label: Other Salesforce benefits
  basis: stipulated
  source: TreasuryBench's table
  treasurybench_key: salesforce_2026_family_and_planning_perks
  names: [Salesforce]
  parts:
    annual_credit: {unit: usd, values: {2026: 2400}, words: [annual employee credit]}
    perks:
      rule: >-
        Employees also get BrightPlan, Lyra, BetterUp, backup child care, tuition help, matched donations and paid
        time to volunteer.
