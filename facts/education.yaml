facts:
- id: 529_k12_limit
  label: Yearly 529 withdrawals allowed for one student's K-12 costs
  basis: secondary
  source: Pub. L. 119-21
  checked_against: [frontend-astro.savingforcollege.com]
  treasurybench_key: irs_2026_529_k12_limit
  unit: usd
  values: {2024: 10000, 2025: 10000, 2026: 20000}

- id: secure2_529_to_roth_rollover
  label: Rolling a 529 into the beneficiary's Roth IRA
  basis: secondary
  source: SECURE 2.0 Act sec. 126
  checked_against: [kitces.com, open-exam-prep.com]
  treasurybench_key: secure2_529_to_roth_rollover
  parts:
    lifetime_cap: {unit: usd, values: {2024: 35000, 2025: 35000, 2026: 35000}}
    account_age: {unit: years, values: {2024: 15, 2025: 15, 2026: 15}}
    conditions:
      rule: A rollover counts against that year's IRA limit, and needs earned income of the beneficiary's own.
    seasoning: {unit: years, values: {2024: 5, 2025: 5, 2026: 5}}

- id: student_loan_interest
  label: Student loan interest deduction, and the MAGI over which it phases out
  basis: primary
  source: 26 USC 221; IRS Rev. Proc. 2025-32
  checked_against: [policyengine-us]
  parts:
    cap: {unit: usd, values: {2024: 2500, 2025: 2500, 2026: 2500}}
    cap_separate: {unit: usd, values: {2024: 0, 2025: 0, 2026: 0}}
    start_single: {unit: usd, values: {2024: 80000, 2025: 85000, 2026: 85000}}
    start_joint: {unit: usd, values: {2024: 165000, 2025: 170000, 2026: 175000}}
    end_single: {unit: usd, values: {2024: 95000, 2025: 100000, 2026: 100000}}
    end_joint: {unit: usd, values: {2024: 195000, 2025: 200000, 2026: 205000}}

- id: education_credits
  label: American Opportunity (aotc) and Lifetime Learning (llc) credits
  basis: primary
  source: 26 USC 25A
  checked_against: [policyengine-us, taxcalc]
  parts:
    aotc_max: {unit: usd, values: {2024: 2500, 2025: 2500, 2026: 2500}}
    aotc_refundable: {unit: percent, values: {2024: 40, 2025: 40, 2026: 40}}
    llc_rate: {unit: percent, values: {2024: 20, 2025: 20, 2026: 20}}
    llc_expenses: {unit: usd, values: {2024: 10000, 2025: 10000, 2026: 10000}}
    llc_max: {unit: usd, values: {2024: 2000, 2025: 2000, 2026: 2000}}
    start_single: {unit: usd, values: {2024: 80000, 2025: 80000, 2026: 80000}}
    end_single: {unit: usd, values: {2024: 90000, 2025: 90000, 2026: 90000}}
    start_joint: {unit: usd, values: {2024: 160000, 2025: 160000, 2026: 160000}}
    end_joint: {unit: usd, values: {2024: 180000, 2025: 180000, 2026: 180000}}

- id: employer_education_assistance
  label: Tuition or student loan help that an employer may give tax-free in a year
  basis: secondary
  source: 26 USC 127; Pub. L. 119-21 sec. 70412
  checked_against: [taxnews.ey.com]
  unit: usd
  values: {2026: 5250}

- id: student_loan_ibr
  label: "Income-Based Repayment: share of discretionary income, and the percentage of poverty that is protected"
  basis: primary
  source: 20 USC 1098e
  checked_against: [policyengine-us]
  parts:
    rate_new_borrower: {unit: percent, values: {2024: 10, 2025: 10, 2026: 10}}
    rate_earlier_borrower: {unit: percent, values: {2024: 15, 2025: 15, 2026: 15}}
    protected_income: {unit: percent, values: {2024: 150, 2025: 150, 2026: 150}}

- id: student_loan_rap
  label: Repayment Assistance Plan for federal student loans, with monthly amounts
  basis: primary
  source: 20 USC 1087e(q)
  checked_against: [policyengine-us]
  note: Enacted, and open to borrowers from July 1, 2026.
  parts:
    start: {unit: date, values: {2026: 2026-07-01}}
    minimum: {unit: usd, values: {2026: 10}}
    per_dependent: {unit: usd, values: {2026: 50}}
    rate_min: {unit: percent, values: {2026: 1}}
    rate_max: {unit: percent, values: {2026: 10}}
