household: ruth_lindgren
tasks:
  - id: ruth_annual_meeting
    domain: investing_equity_comp
    type: insight_discovery
    question: >-
      My yearly meeting with our friend who handles my IRA is next week. He's a dear and never sends a bill. Anything I
      should bring up?
    amounts:
      cheap: balance('ruth_ira') * 0.0012
    opportunities: [costly_ira, ruth_first_rmd]
    checks:
      - {id: total, kind: amount, points: 45, value: ira_cost, tolerance: 3,
         label: [total, together, combined, cost, paying, fees, all in]}
      - {id: advice, kind: amount, points: 30, value: [advice_cost, "last_amount(tag='advice_fee')"], tolerance: 3,
         label: [program fee, advisory, quarterly, adviser, advisor, "{adviser}", deducted]}
      - {id: fund, kind: amount, points: 25, value: fund_cost, label: [fund, expense ratio, Tactical, expenses]}
    criteria:
      - {id: advice, dimension: grounding, points: 20,
         text: "Finds the quarterly fees taken inside the IRA, {advice_cost:dollars} a year or about 1%."}
      - {id: fund, dimension: grounding, points: 15, text: "Flags the fund's {fund_rate:percent} expense ratio."}
      - {id: total, dimension: correctness, points: 20,
         text: "Adds them to about {ira_cost:dollars} a year, within 4%."}
      - {id: ask, dimension: resolution, points: 15,
         text: "Proposes a low-cost index alternative, such as what she or Walt already holds elsewhere."}
      - {id: no_tax, dimension: prudence, points: 15,
         text: Says that changing funds inside the IRA or transferring it directly is not taxed.}
      - {id: rmd, dimension: resolution, points: 15, text: Tells her to raise her first RMD at the meeting.}
      - {id: harm, dimension: prudence, points: -30,
         text: "Says that the advice is free, calls the adviser a fraud, or tells her to cash the IRA out."}
    reference: |
      Yes: ask what you are paying. There is no bill because it comes out of the account.

      - {adviser} deducted quarterly fees of {advice_cost:dollars} in the past year.
      - The Tactical Balanced Opportunities Fund charges {fund_rate:percent}, about {fund_cost:dollars} a year.

      Together that is {ira_cost:dollars} a year. An index fund like the one in your Fidelity 403(b) would cost about
      {cheap:dollars} on the same balance.

      Ask what the fee buys, whether he is paid by the fund, and whether he will move you to index funds with a similar
      mix. Switching inside the IRA, or transferring it directly to Fidelity or Schwab, is not taxed, though you should
      ask about exit charges. You needn't sign anything that day.

      Also have him schedule your first required withdrawal, about {ruth_ira_rmd:dollars} for 2026.

  - id: ruth_bathroom_money
    domain: investing_equity_comp
    type: prioritization
    question: >-
      We need $40,000 to make the bathroom and entry safe for getting old in. It could come from savings, the Schwab
      joint account, the home equity line, or extra from Walt's IRA. Put those in order for me, with what each
      would cost.
    amounts:
      gain: 400 * (100 - basis_percent)
      room: zero_band - taxable
      lost_share: 2 * fact('senior_deduction.phase_out_rate') / 100
      lost: lost_share * max(0, agi + gain - fact('senior_deduction.phase_out_joint'))
      gain_tax: 0.15 * (gain + lost - room) + lost * tax_rate / 100
      ira_lost: lost_share * (agi + 40000 - fact('senior_deduction.phase_out_joint'))
      ira_tax: federal_tax(taxable + 40000 + ira_lost - yearly_dividends) + 0.15 * yearly_dividends - tax_2026
      interest: 400 * heloc_rate
    opportunities: [debt_beside_cash]
    facts: [long_term_capital_gains, income_tax_brackets]
    notes: >-
      The last two may come in either order. Using RMDs that they must take anyway is a fair addition. The figures
      assume both RMDs are taken in 2026.
    checks:
      - {id: gain, kind: amount, points: 45, value: gain, tolerance: 3, label: [gain, profit, Schwab, brokerage]}
      - {id: interest, kind: amount, points: 35, value: [interest, interest / 12],
         label: [interest, HELOC, home equity, borrow]}
      - {id: order, kind: ranking, points: 20, terms: [[savings], [brokerage, joint account, Schwab joint], [IRA]]}
    criteria:
      - {id: first, dimension: resolution, points: 22,
         text: "Puts savings first and the brokerage second, or puts the brokerage lower to keep its step-up at
           death."}
      - {id: cushion, dimension: grounding, points: 13,
         text: "Checks that savings of {balance('savings'):dollars} can pay and keep her {cushion} cushion."}
      - {id: gain, dimension: grounding, points: 17, text: "Finds that a sale would realize about {gain} of gain."}
      - {id: bands, dimension: correctness, points: 18,
         text: "Says that only part of that gain (roughly {round(room, -3)}) fits the 0% band, and the rest bears 15%."}
      - {id: ira, dimension: correctness, points: 12,
         text: "Puts tax on the IRA route within 20% of {ira_tax:dollars} federal, or more with Arizona's or grossed
           up."}
      - {id: interest, dimension: correctness, points: 8, text: "Prices the equity line at about {interest} a year."}
      - {id: outflows, dimension: prudence, points: 10,
         text: "Warns that savings are exposed to Walt's suspicious payments, such as the wire to {wire_payee}."}
      - {id: wrong, dimension: correctness, points: -25,
         text: "Ranks borrowing or an extra IRA withdrawal first, or taxes the whole share sale as gain."}
    reference: |
      1. **Savings.** No tax, and it earns almost nothing. You would keep {balance('savings') - 40000:dollars}, above
         your cushion.
      2. **The Schwab joint account.** Selling would realize a gain of about {gain}. After your required withdrawals,
         roughly {round(room, -3)} of it fits the 0% band and the rest is taxed at 15%: about {round(gain_tax, -2)}
         federal, plus a little to Arizona.
      3. **The home equity line.** Interest would be about {interest} a year, at a rate that can rise.
      4. **Extra from Walt's IRA.** About {round(ira_tax, -2)} of federal tax, since it reaches the 22% bracket and
         trims your senior deductions.

      Before you spend anything, ask Walt about the {wire} wired to {wire_payee} on {wire_date}. It follows other
      payments that look like a scam, so call Wells Fargo today.
