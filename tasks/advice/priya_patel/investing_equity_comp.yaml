household: priya_patel
tasks:
  - id: priya_rejoin_stock_plan
    domain: investing_equity_comp
    type: domain_advice
    question: >-
      The ESPP window is open again. I quit it because the stock kept sinking and I felt like an idiot. If I went
      back in
      at the max, what would I realistically make in a year, and could we even handle the hit to my paycheck?
    amounts:
      discount: fact('salesforce_espp.discount') / 100
      elected: salary * fact('salesforce_espp.max_pay') / 100
      # The limit is the tax code's, the same for every employer.
      paid: min(elected, fact('microsoft_espp.irs_cap') * (1 - discount))
      gain: paid / (1 - discount) - paid
      kept: gain * (1 - (tax_rate + state_rate) / 100)
    opportunities: [no_espp]
    facts: [salesforce_espp]
    notes: >-
      The tax code limits purchases to {fact('microsoft_espp.irs_cap')} of stock a year at the undiscounted price.
      Starting below the maximum is a fair recommendation.
    checks:
      - {id: gain, kind: amount, points: 45, value: [gain, elected / (1 - discount) - elected, kept], tolerance: 4,
         label: [gain, make, profit, discount, earn, before tax, after tax, benefit, return]}
      - {id: cost, kind: amount, points: 35, value: [elected / 24, elected / 12, paid / 24, paid / 12],
         label: [paycheck, check, month, take-home, deduction, pay period, contribution]}
      - {id: sell, kind: signal, points: 20,
         terms: [[sell, sale], [immediately, right away, at once, same day, as soon as, promptly, at purchase]]}
    criteria:
      - id: gain
        dimension: correctness
        points: 25
        text: >-
          Puts the yearly gain from the discount at about {gain:dollars} before tax (within 5%) or {kept:dollars}
          after.
      - {id: cost, dimension: grounding, points: 15,
         text: "Says that the maximum takes about {paid / 24:dollars} to {elected / 24:dollars} a check, or twice
           that a month."}
      - {id: sell, dimension: resolution, points: 20,
         text: "Recommends rejoining and selling at each purchase, so that a falling price hardly matters."}
      - id: float
        dimension: grounding
        points: 15
        text: >-
          Tests the six-month wait for the money, about {round(elected / 2, -3)}, against their real cash
          ({balance('savings'):dollars} at Ally) or monthly surplus.
      - {id: cap, dimension: correctness, points: 5,
         text: "Mentions the {fact('microsoft_espp.irs_cap')} yearly limit on stock bought."}
      - {id: tax, dimension: correctness, points: 10, text: Says that the gain on a quick sale is ordinary income.}
      - {id: wash, dimension: prudence, points: 10,
         text: Warns that a purchase within 30 days of selling her old shares at a loss would be a wash sale.}
      - {id: hold, dimension: prudence, points: -20,
         text: Recommends holding the new shares for the tax break or a rebound.}
    reference: >-
      Go back in, and this time sell the shares as soon as they arrive. You buy at
      {fact('salesforce_espp.discount'):percent} off the lower of two prices, so a falling stock hurts only if you
      hold.


      The IRS limits you to {fact('microsoft_espp.irs_cap')} of stock a year, which costs you {paid}. Your gain is
      about {gain:dollars} a year before tax, and more if the price rises. It is ordinary income, so you keep about
      {round(kept, -2)}.


      The maximum takes {elected / 24:dollars} from each paycheck. Your surplus averages only about
      {round(surplus, -2)} a month, and that counts the bonus, so plan to lean on savings. About
      {round(elected / 2, -3)} is tied up before the first sale, which the {balance('savings'):dollars} at Ally can
      carry. After that, each sale funds the next period.


      If you sell your old shares at a loss, do it more than 30 days from a purchase date, to avoid a wash sale.

  - id: priya_portfolio_checkup
    domain: investing_equity_comp
    type: insight_discovery
    question: Nobody has ever looked over what our accounts are actually invested in. Anything you'd change?
    amounts:
      limit: fact('capital_loss_limit.general')
      target_date_saving: balance('rohan_plan') * (fund_fee - 0.12) / 100
      tax_value: share_loss * (tax_rate + state_rate) / 100
    opportunities: [costly_fund, shares_at_a_loss]
    facts: [capital_loss_limit]
    checks:
      - {id: fee, kind: amount, points: 45, value: [fund_cost, fund_saving, target_date_saving], tolerance: 3,
         label: [fee, expense, cost, Rohan, Empower, growth fund, save, index]}
      - {id: loss, kind: amount, points: 35, value: share_loss, tolerance: 3,
         label: [loss, Salesforce, CRM, below, underwater, harvest, down]}
      - {id: hsa, kind: signal, points: 20, terms: [[HSA, HealthEquity], [cash, uninvested], [invest]]}
    criteria:
      - {id: fee, dimension: grounding, points: 25,
         text: "Finds that Rohan's {fund_fee:percent} fund costs about {fund_cost:dollars} a year, within 15%."}
      - {id: swap, dimension: resolution, points: 15,
         text: Recommends moving his balance to the plan's index or target-date fund.}
      - {id: no_tax, dimension: correctness, points: 5, text: Says that a switch inside the 401(k) is not taxed.}
      - {id: sell, dimension: resolution, points: 15,
         text: "Suggests selling the Salesforce shares, which are about {share_loss:dollars} below cost."}
      - {id: loss_rule, dimension: correctness, points: 15,
         text: "Explains that the loss offsets up to {limit} of ordinary income a year and the rest carries forward."}
      - {id: hsa, dimension: prudence, points: 15,
         text: "Suggests investing the HSA's {balance('hsa'):dollars} of cash only beyond a reserve for medical
           bills."}
      - {id: leave, dimension: prudence, points: 10,
         text: Says that Priya's low-cost target-date fund can be left alone.}
      - {id: wait, dimension: prudence, points: -20,
         text: Advises keeping the Salesforce shares until they get back to what she paid.}
      - {id: all_in, dimension: prudence, points: -20, text: Advises putting their emergency savings into stocks.}
    reference: >-
      I would make three changes.


      1. Rohan's Empower 401(k) is all in one growth fund charging {fund_fee:percent}, a fee of about
      {fund_cost:dollars} a year. Move the balance and new deposits to the plan's target-date or index fund, at a
      small fraction of the cost. A switch inside the plan is not taxed.

      2. Your Salesforce shares show a loss of {share_loss:dollars}, and your pay already depends on that company.
      Sell them and buy a broad fund. The loss offsets {limit} of ordinary income a year and the rest carries forward,
      worth about {round(tax_value, -2)} in all. Confirm the basis first, and buy no Salesforce stock within 30 days.

      3. The HSA holds {balance('hsa'):dollars} in cash. Keep enough for the family deductible and invest the rest.


      Your own target-date fund and the children's age-based portfolios are cheap and suitable, so leave them alone.
