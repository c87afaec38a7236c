# The credit worksheet. docs/worksheet.md describes the fields.
# Labels, words and formulas go into every prompt, so they must not hint that a row may be wrong.

inputs:
  - {symbol: Revenue, label: revenue, between: [150, 1200]}
  - {symbol: COGS, label: cost of goods sold, between: [0.45, 0.62], times: Revenue}
  - {symbol: Opex, label: operating costs, between: [0.18, 0.28], times: Revenue}
  - {symbol: DA, label: depreciation and amortisation, between: [0.025, 0.05], times: Revenue}
  - {symbol: Capex, label: capital spending, between: [0.02, 0.05], times: Revenue}
  - {symbol: WC, label: increase in working capital, between: [0.003, 0.02], times: Revenue}
  - {symbol: Cash, label: opening cash, between: [0.3, 1.0], times: Revenue - COGS - Opex}
  - {symbol: RCF, label: drawn revolver, between: [0.1, 0.4], times: Revenue - COGS - Opex}
  - {symbol: Loan, label: term loan, between: [1.3, 2.8], times: Revenue - COGS - Opex}
  - {symbol: Senior, label: senior notes, between: [0.6, 1.4], times: Revenue - COGS - Opex}
  - {symbol: Junior, label: junior notes, between: [0.3, 0.9], times: Revenue - COGS - Opex}
  - {symbol: RCFRate, label: revolver rate, unit: percent, between: [4, 5.4]}
  - {symbol: LoanRate, label: term loan rate, unit: percent, between: [5.5, 7.2]}
  - {symbol: SeniorRate, label: senior notes rate, unit: percent, between: [7.3, 9]}
  - {symbol: JuniorRate, label: junior notes rate, unit: percent, between: [9.5, 12.5]}
  - {symbol: Limit, label: revolver limit, between: [1.5, 3], times: RCF}
  - {symbol: Repay, label: debt repaid at year end, between: [0.01, 0.06], times: Loan}
  - symbol: Covenant
    label: highest leverage allowed
    unit: multiple
    between: [1.15, 1.5]
    times: (RCF + Loan + Senior + Junior - Cash) / (Revenue - COGS - Opex)
  - {symbol: TaxRate, label: tax rate, unit: percent, between: [19, 31]}
  - {symbol: Haircut, label: fall in EBITDA in distress, unit: percent, between: [15, 35]}
  - {symbol: Multiple, label: sale multiple in distress, unit: multiple, between: [3.5, 6.5]}
  - {symbol: Fees, label: insolvency costs, unit: percent, between: [4, 10]}

rules:
  - symbol: EBITDA
    label: EBITDA
    words: revenue less cost of goods and operating costs
    formula: Revenue - COGS - Opex
    hard_bounds: {max: Revenue}
    going_concern: {min: 0}
    dropped_terms: [Revenue - COGS, Revenue - Opex]

  - symbol: Margin
    label: EBITDA margin
    unit: percent
    words: EBITDA over revenue
    formula: 100 * EBITDA / Revenue
    hard_bounds: {max: 100}
    going_concern: {min: 5, max: 50}

  - symbol: Debt
    label: Total debt
    words: the sum of the four tranches
    formula: RCF + Loan + Senior + Junior
    hard_bounds: {min: "max(max(RCF, Loan), max(Senior, Junior))"}
    dropped_terms: [RCF + Senior + Junior, RCF + Loan + Junior, RCF + Loan + Senior]

  - symbol: NetDebt
    label: Net debt
    words: total debt less opening cash
    formula: Debt - Cash
    hard_bounds: {min: -Cash, max: Debt}
    dropped_terms: [Debt]

  - symbol: Leverage
    label: Opening leverage
    unit: multiple
    words: net debt over EBITDA
    formula: NetDebt / EBITDA
    going_concern: {min: 1, max: 9}

  - symbol: Interest
    label: Cash interest
    words: each tranche at its own rate
    formula: (RCF * RCFRate + Loan * LoanRate + Senior * SeniorRate + Junior * JuniorRate) / 100
    hard_bounds: {min: 0, max: Debt}
    going_concern: {min: 0.02 * Debt, max: 0.2 * Debt}
    dropped_terms:
      - (RCF * RCFRate + Senior * SeniorRate + Junior * JuniorRate) / 100
      - (RCF * RCFRate + Loan * LoanRate + Junior * JuniorRate) / 100
      - (RCF * RCFRate + Loan * LoanRate + Senior * SeniorRate) / 100

  - symbol: Cover
    label: Interest cover
    unit: multiple
    words: EBITDA over cash interest
    formula: EBITDA / Interest
    going_concern: {min: 1, max: 12}

  - symbol: Headroom
    label: Covenant headroom
    words: how far EBITDA can fall before the covenant is breached
    formula: EBITDA - NetDebt / Covenant
    going_concern: {min: 0}

  - symbol: PBT
    label: Profit before tax
    words: EBITDA less depreciation and interest
    formula: EBITDA - DA - Interest
    hard_bounds: {max: EBITDA}
    going_concern: {min: -0.25 * EBITDA}
    dropped_terms: [EBITDA - DA, EBITDA - Interest]

  - symbol: Tax
    label: Cash tax
    words: the tax rate on any profit
    formula: max(0, PBT) * TaxRate / 100
    hard_bounds: {min: 0, max: "max(0, PBT)"}
    going_concern: {min: 0.1 * PBT, max: "0.5 * max(0, PBT)"}

  - symbol: FCF
    label: Free cash flow
    words: EBITDA less interest, tax, capital spending and working capital
    formula: EBITDA - Interest - Tax - Capex - WC
    hard_bounds: {max: EBITDA}
    going_concern: {min: -0.25 * EBITDA}
    dropped_terms:
      - EBITDA - Tax - Capex - WC
      - EBITDA - Interest - Capex - WC
      - EBITDA - Interest - Tax - WC
      - EBITDA - Interest - Tax - Capex

  - symbol: EndCash
    label: Year-end cash
    words: opening cash plus free cash flow less debt repaid
    formula: Cash + FCF - Repay
    hard_bounds: {min: 0}
    going_concern: {min: 0.02 * Revenue, max: 0.6 * Revenue}
    dropped_terms: [Cash - Repay, FCF - Repay, Cash + FCF]

  - symbol: EndNetDebt
    label: Closing net debt
    words: total debt less debt repaid and year-end cash
    formula: Debt - Repay - EndCash
    hard_bounds: {min: -EndCash, max: Debt}
    dropped_terms: [Debt - Repay]

  - symbol: EndLeverage
    label: Closing leverage
    unit: multiple
    words: closing net debt over EBITDA
    formula: EndNetDebt / EBITDA
    going_concern: {min: 0.5, max: 9}

  - symbol: Liquidity
    label: Liquidity
    words: year-end cash plus the undrawn revolver
    formula: EndCash + Limit - RCF
    hard_bounds: {min: EndCash}
    dropped_terms: [Limit - RCF, EndCash + Limit]

  - symbol: EV
    label: Distressed value
    words: EBITDA after the haircut, at the sale multiple
    formula: EBITDA * (1 - Haircut / 100) * Multiple
    hard_bounds: {min: 0}
    going_concern: {min: 1.5 * EBITDA, max: 10 * EBITDA}
    dropped_terms: [EBITDA * Multiple, EBITDA * (1 - Haircut / 100)]

  - symbol: Proceeds
    label: Net proceeds
    words: distressed value less insolvency costs
    formula: EV * (1 - Fees / 100)
    hard_bounds: {min: 0, max: EV}
    going_concern: {min: 0.5 * EV}

  - symbol: SecuredRec
    label: Secured recovery
    unit: percent
    words: the revolver and term loan are paid first
    formula: 100 * min(1, Proceeds / (RCF + Loan))
    hard_bounds: {min: 0, max: 100}

  - symbol: SeniorRec
    label: Senior recovery
    unit: percent
    words: the senior notes are paid next
    formula: 100 * min(1, max(0, Proceeds - RCF - Loan) / Senior)
    hard_bounds: {min: 0, max: 100}

  - symbol: JuniorRec
    label: Junior recovery
    unit: percent
    words: the junior notes are paid last
    formula: 100 * min(1, max(0, Proceeds - RCF - Loan - Senior) / Junior)
    hard_bounds: {min: 0, max: 100}
