household: maria_chen
tasks:
  - id: maria_latest_vest
    domain: investing_equity_comp
    type: domain_advice
    question: >-
      Another batch of shares vested Friday. I've always just let them sit, since I believe in the company and I don't
      want to get taxed twice. Any reason to change?
    amounts:
      landed: last_amount(tag='vests')
      of_investments: 100 * employer_stock / invested
      with_hsa: 100 * employer_stock / (invested + balance('hsa'))
      of_brokerage: 100 * employer_stock / balance('brokerage')
      of_worth: 100 * employer_stock / net_worth()
    opportunities: [concentrated_stock]
    facts: [supplemental_wage_withholding]
    checks:
      - {id: position, kind: amount, points: 45, value: employer_stock,
         label: [Microsoft, MSFT, shares, stock, position, hold]}
      - {id: weight, kind: amount, unit: percent, points: 35, tolerance: 4,
         value: [of_investments, with_hsa, of_brokerage, of_worth],
         label: [investments, portfolio, brokerage, net worth, assets, MSFT, Microsoft]}
      - {id: basis, kind: signal, points: 20,
         terms: [[vest], [already taxed, already paid, basis, taxed as wages, taxed as income,
           ordinary income], [gain, growth, appreciation]]}
    criteria:
      - {id: exposure, dimension: grounding, points: 22,
         text: "Sizes her {employer_stock:dollars} of MSFT against her investments ({round(of_investments):percent})
           or net worth ({round(of_worth):percent}), not only against the brokerage account."}
      - {id: not_twice, dimension: correctness, points: 22,
         text: "Explains that the vest was taxed as pay, so selling now taxes only the change in price since Friday."}
      - {id: same_employer, dimension: prudence, points: 12,
         text: Points out that her pay and future vests depend on the same company.}
      - {id: new_shares, dimension: resolution, points: 16,
         text: "Recommends selling Friday's shares (about {landed:dollars} after withholding) and future vests."}
      - {id: old_shares, dimension: resolution, points: 16,
         text: "Gives a target or schedule for cutting the older shares, with regard to gains or holding periods."}
      - {id: proceeds, dimension: prudence, points: 12,
         text: Sends any proceeds meant for the condo to cash-like holdings and long-term money to diversified funds.}
      - {id: hold_for_tax, dimension: correctness, points: -25,
         text: "Says she should hold the new shares a year to lower the tax on their value at vesting, or that
           selling taxes that value again."}
    reference: |
      Yes: I would sell Friday's shares, about {landed:dollars} after withholding, and each vest from now on.

      You won't be taxed twice. A vest is taxed as wages and that value becomes your basis, so a sale taxes only the
      gain since Friday, which is next to nothing.

      You hold {employer_stock:dollars} of MSFT at Fidelity. That is {round(of_investments):percent} of your
      investments, and your salary, bonus and future vests ride on the same company. A 30% fall would cost you
      {round(employer_stock * 0.3, -2)}, perhaps just when jobs are being cut.

      Bring the older shares down to about a tenth of your investments over the next year or so, starting with
      high-basis lots held for more than a year. Put what is meant for the condo in insured savings or Treasury
      bills, and the rest in a broad fund such as your VTI. Check that no trading restriction applies to you.

  - id: maria_account_checkup
    domain: investing_equity_comp
    type: insight_discovery
    question: >-
      Setting the Microsoft shares aside, is the money I already have sitting in the right places? I mean what's in
      each account today, not how much I contribute.
    amounts:
      saved: balance('savings')
      low: saved * 0.03
      high: saved * 0.041
      hsa_cash: balance('hsa')
    opportunities: [idle_cash, costly_fund, hsa_unfilled]
    notes: Any insured or Treasury yield from 3% to about 4% is a fair assumption. It is not in her data.
    checks:
      - {id: interest, kind: amount, points: 40, between: [low, high],
         label: [interest, earn, high-yield, HYSA, savings, a year, per year, money market]}
      - {id: balance, kind: amount, points: 25, value: [saved, cash], label: [savings, Chase, cash]}
      - {id: fund, kind: signal, points: 20,
         terms: [[rollover, Schwab], [expense ratio, fee, expensive, cost, charges],
           [index, cheaper, low-cost, into your 401k, into the 401k]]}
      - {id: hsa, kind: signal, points: 15, terms: [[HSA], [cash, uninvested], [invest, index]]}
    criteria:
      - {id: savings, dimension: grounding, points: 20,
         text: "Makes the {saved:dollars} earning {account('savings', 'apy'):percent} at Chase the biggest problem."}
      - {id: interest, dimension: correctness, points: 18,
         text: "Values moving it to insured savings or Treasuries at {round(low, -2)} to {round(high, -2)} a year."}
      - {id: fund, dimension: grounding, points: 17,
         text: "Flags the rollover IRA's {fund_fee_rate:percent} fund, about {fund_fee:dollars} a year."}
      - {id: swap, dimension: resolution, points: 12,
         text: "Says she can leave that fund with no tax, by switching inside the IRA or rolling it into her 401(k)."}
      - {id: hsa, dimension: resolution, points: 15,
         text: "Suggests investing the HSA's {hsa_cash:dollars} of cash, beyond what medical bills may need."}
      - {id: leave, dimension: correctness, points: 8, text: Says the LifePath fund in the 401(k) can stay as it is.}
      - {id: rate_caveat, dimension: prudence, points: 10,
         text: "Notes that the savings yield is variable or assumed, or that the interest is taxable."}
      - {id: risks_condo, dimension: prudence, points: -25,
         text: Advises putting her down payment or emergency money into stocks.}
    reference: |
      Three things are in the wrong place.

      1. Chase Savings holds {saved:dollars} at {account('savings', 'apy'):percent}. An insured high-yield account or
         Treasury bills at around 3.5% would earn about {round(saved * 0.035, -2)} a year. Rates move and the interest
         is taxable, but this is by far the biggest fix. It is condo and emergency money, so keep it out of stocks.
      2. Your HSA's {hsa_cash:dollars} is all in cash. Keep about a deductible's worth there and invest the rest in an
         index fund.
      3. The Schwab rollover IRA's fund charges {fund_fee_rate:percent}, or {fund_fee:dollars} a year. Swap it for a
         low-cost index fund; trades inside an IRA are not taxed.

      The LifePath 2060 fund in your 401(k) and your VTI are cheap and diversified, so leave them alone. Checking,
      at {balance('checking'):dollars}, could also be trimmed to two months of bills.
