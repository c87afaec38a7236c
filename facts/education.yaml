facts:
- id: 529_k12_limit
  label: Yearly 529 withdrawals allowed for one student's K-12 costs
  basis: secondary
  source: Pub. L. 119-21
  checked_against: [frontend-astro.savingforcollege.com]
  treasurybench_key: irs_2026_529_k12_limit
  names: [K-12, K12, private school, elementary]
  unless: [loan, Coverdell, Roth, your state]
  words: ["<limit>|can use?|can also use?|can withdraw?", 529|tuition]
  unit: usd
  values: {2024: 10000, 2025: 10000, 2026: 20000}

- id: secure2_529_to_roth_rollover
  label: Rolling a 529 into the beneficiary's Roth IRA
  basis: secondary
  source: SECURE 2.0 Act sec. 126
  checked_against: [kitces.com, open-exam-prep.com]
  treasurybench_key: secure2_529_to_roth_rollover
  names: ["529"]
  parts:
    lifetime_cap:
      unit: usd
      values: {2024: 35000, 2025: 35000, 2026: 35000}
      words: [<limit>, Roth, lifetime, <lifetime>]
    account_age:
      unit: years
      values: {2024: 15, 2025: 15, 2026: 15}
      words: [open for at least|open at least|open for, Roth]
    conditions:
      rule: A rollover counts against that year's IRA limit, and needs earned income of the beneficiary's own.
    seasoning: {unit: years, values: {2024: 5, 2025: 5, 2026: 5}, words: [seasoning, Roth]}

- id: student_loan_interest
  label: Student loan interest deduction, and the MAGI over which it phases out
  basis: primary
  source: 26 USC 221; IRS Rev. Proc. 2025-32
  checked_against: [policyengine-us]
  names: [student loan interest, student loan]
  unless: [payment, employer, "529", forgiveness]
  parts:
    cap:
      unit: usd
      values: {2024: 2500, 2025: 2500, 2026: 2500}
      words: [<limit>, deduct|deduction|deductible|write off, interest, <single>|<joint>|<head_of_household>]
    cap_separate:
      unit: usd
      values: {2024: 0, 2025: 0, 2026: 0}
      words: [<limit>, deduct|deduction|deductible, separately, <separate>]
    start_single:
      unit: usd
      values: {2024: 80000, 2025: 85000, 2026: 85000}
      words: [<threshold>, interest, <start>, <single>]
    start_joint:
      unit: usd
      values: {2024: 165000, 2025: 170000, 2026: 175000}
      words: [<threshold>, interest, <start>, <joint>]
    end_single:
      unit: usd
      values: {2024: 95000, 2025: 100000, 2026: 100000}
      words: [<threshold>, interest, <end>, <single>]
    end_joint:
      unit: usd
      values: {2024: 195000, 2025: 200000, 2026: 205000}
      words: [<threshold>, interest, <end>, <joint>]

- id: education_credits
  label: American Opportunity (aotc) and Lifetime Learning (llc) credits
  basis: primary
  source: 26 USC 25A
  checked_against: [policyengine-us, taxcalc]
  names: [American Opportunity, AOTC, Lifetime Learning]
  unless: [expenses, tuition, refundable]
  parts:
    aotc_max:
      unit: usd
      values: {2024: 2500, 2025: 2500, 2026: 2500}
      also: [1000]
      words: [<limit>|per student, American Opportunity|AOTC]
      note: The other fair value is the refundable part.
    aotc_refundable:
      unit: percent
      values: {2024: 40, 2025: 40, 2026: 40}
      words: [refundable, American Opportunity|AOTC]
    llc_rate: {unit: percent, values: {2024: 20, 2025: 20, 2026: 20}, words: [<rate>, Lifetime Learning]}
    llc_expenses:
      unit: usd
      values: {2024: 10000, 2025: 10000, 2026: 10000}
      words: [expense limit, expenses, Lifetime Learning]
    llc_max: {unit: usd, values: {2024: 2000, 2025: 2000, 2026: 2000}, words: [<limit>|per return, Lifetime Learning]}
    start_single: {unit: usd, values: {2024: 80000, 2025: 80000, 2026: 80000}, words: [<threshold>, <start>, <single>]}
    end_single: {unit: usd, values: {2024: 90000, 2025: 90000, 2026: 90000}, words: [<threshold>, <end>, <single>]}
    start_joint: {unit: usd, values: {2024: 160000, 2025: 160000, 2026: 160000}, words: [<threshold>, <start>, <joint>]}
    end_joint: {unit: usd, values: {2024: 180000, 2025: 180000, 2026: 180000}, words: [<threshold>, <end>, <joint>]}
    aotc_expenses:
      unit: usd
      values: {2026: 4000}
      words: [expense limit, expenses, American Opportunity|AOTC]
      basis: stipulated
    aotc_rates: {unit: percent, values: {2026: 100}, also: [25], words: [first-tier rate], basis: stipulated}

- id: employer_education_assistance
  label: Tuition or student loan help that an employer may give tax-free in a year
  basis: secondary
  source: 26 USC 127; Pub. L. 119-21 sec. 70412
  checked_against: [taxnews.ey.com]
  names: [Section 127, educational assistance, education assistance, tuition assistance, tuition reimbursement, toward tuition, of tuition]
  unless: ["529", credit]
  words: ["<limit>|can pay?|can provide?|can give?|can cover?", tax-free|IRS|Section 127|exclusion|exclude|being taxed|untaxed,
    employer|Section 127]
  unit: usd
  values: {2026: 5250}

- id: student_loan_ibr
  label: "Income-Based Repayment: share of discretionary income, and the percentage of poverty that is protected"
  basis: primary
  source: 20 USC 1098e
  checked_against: [policyengine-us]
  names: [IBR, income-based repayment]
  parts:
    rate_new_borrower:
      unit: percent
      values: {2024: 10, 2025: 10, 2026: 10}
      words: [of discretionary income|of your discretionary income]
    rate_earlier_borrower:
      unit: percent
      values: {2024: 15, 2025: 15, 2026: 15}
      words: [of discretionary income|of your discretionary income]
    protected_income: {unit: percent, values: {2024: 150, 2025: 150, 2026: 150}, words: [protected, poverty|FPL]}

- id: student_loan_rap
  label: Repayment Assistance Plan for federal student loans, with monthly amounts
  basis: primary
  source: 20 USC 1087e(q)
  checked_against: [policyengine-us]
  note: Enacted, and open to borrowers from July 1, 2026.
  names: [Repayment Assistance Plan, RAP]
  parts:
    start: {unit: date, values: {2026: 2026-07-01}, words: [<begins>|opens|launches]}
    minimum: {unit: usd, values: {2026: 10}, words: [minimum, <monthly>]}
    per_dependent: {unit: usd, values: {2026: 50}, words: [per dependent, <monthly>]}
    rate_min: {unit: percent, values: {2026: 1}, words: [lowest rate]}
    rate_max: {unit: percent, values: {2026: 10}, words: [top rate|highest rate]}
    rates_between:
      unit: percent
      values: {2026: 5}
      also: [2, 3, 4, 6, 7, 8, 9]
      words: [middle rate]
      basis: stipulated
