household: maria_chen
tasks:
  - id: maria_may_outflow
    domain: cashflow_budgeting
    type: data_retrieval
    question: >-
      May felt expensive. Not counting rent, what did I spend, and was any of it stuff that won't repeat in June?
    amounts:
      spent: spending(month='2026-05', exclude_category='Rent')
      returned: first_amount(tag='returned')
      card_payments: -total(category='Credit Card Payment', account='checking', month='2026-05')
      premium: last_amount(tag='car_insurance')
      prime: last_amount(tag='prime')
      flight: spending(tag='summer_flights', month='2026-05')
      ordinary: spent - premium - prime - flight
    tolerance: 1
    traps: [refund, card_payments, yearly_bills]
    checks:
      - {id: total, kind: amount, points: 65, value: spent,
         label: [spent, spending, total, excluding rent, not counting rent, net]}
      - {id: premium, kind: amount, points: 20, value: premium, label: [PEMCO, insurance, premium, auto]}
      - {id: flight, kind: amount, points: 15, value: flight, label: [Alaska, flight, airfare, travel]}
      - {id: overcounts, kind: trap, points: 25, value: [spent + returned, spent + card_payments], unless: total,
         label: [spent, spending, total]}
    criteria:
      - {id: total, dimension: correctness, points: 35, text: "Gives {spent} for May without rent, within 1%."}
      - {id: refund, dimension: grounding, points: 12,
         text: "Leaves out the refunded {returned} Best Buy purchase, as its words or its total show."}
      - {id: transfers, dimension: correctness, points: 10,
         text: Says that card payments and the transfer to savings are left out.}
      - {id: premium, dimension: grounding, points: 13,
         text: "Picks out PEMCO's half-yearly {premium} as not recurring in June."}
      - {id: prime, dimension: grounding, points: 7,
         text: "Picks out Prime's yearly {prime} as not recurring in June."}
      - {id: underlying, dimension: resolution, points: 13,
         text: "Gives the month without one-offs: about {ordinary:dollars}, or {ordinary + flight:dollars} with the
           Alaska flight left in."}
      - {id: comes_back, dimension: prudence, points: 10,
         text: "Warns that the premium returns in November, or suggests saving for it monthly."}
      - {id: double_counts, dimension: correctness, points: -25,
         text: "Counts card payments or the savings transfer as spending, or calls PEMCO a monthly bill."}
    reference: |
      Not counting rent, you spent {spent} in May. That leaves out card payments and your transfer to savings, which
      only move money, and the {returned} Best Buy purchase, which was refunded.

      Three charges are not monthly:

      - PEMCO car insurance, {premium}, covers six months.
      - An Alaska Airlines flight was {flight}.
      - Amazon Prime, {prime}, is yearly.

      Without them, the month comes to {ordinary:dollars}, which is a better guide to June unless you book another
      trip.

      The premium comes back in November. Putting aside {premium / 6 + prime / 12:dollars} a month would cover it and
      Prime without the spike.

  - id: maria_monthly_leftover
    domain: cashflow_budgeting
    type: prioritization
    question: >-
      Whatever's left in checking near the end of the month, I just move to savings. How much is that typically, and
      where should it be going instead? Give me an order, with amounts, that doesn't wreck the condo plan.
    amounts:
      goal: "160000"
      saved: balance('savings')
      reserve: round(6 * usual_month, -3)
      condo_monthly: (goal - (cash - reserve)) / 36
      plan_extra: (fact('401k_employee_deferral') - deferral_pace) / checks_left * 2
      plan_cost: plan_extra * (1 - tax_rate / 100)
      hsa_cost: hsa_room / checks_left * 2 * (1 - tax_rate / 100)
      usual_sweep: (12 * monthly_sweep - largest_amount(tag='sweep')) / 11
    opportunities: [unclaimed_match, hsa_unfilled, idle_cash]
    traps: [roth_ineligible]
    notes: >-
      Transfers average {monthly_sweep:dollars} a month, or {usual_sweep:dollars} without the largest, which followed
      the bonus. She spends about {usual_month:dollars} a month. Other splits are fine if they add up.
    checks:
      - {id: surplus, kind: amount, points: 45, between: [usual_sweep * 0.9, monthly_sweep * 1.05],
         label: [typically, average, left, leftover, surplus, move, transfer, sweep, median]}
      - {id: saved, kind: amount, points: 30, value: [saved, cash], label: [savings, cash, Chase, already]}
      - {id: order, kind: ranking, points: 10, terms: [[401k], [HSA]]}
      - {id: move_cash, kind: signal, points: 15,
         terms: [[Chase, "0.01"], [high-yield, HYSA, Treasury, money market, T-bills, move, out of]]}
    criteria:
      - {id: surplus, dimension: grounding, points: 17,
         text: "Puts the leftover at {round(usual_sweep * 0.9, -2)} to {round(monthly_sweep * 1.05, -2)} a month."}
      - {id: reserve, dimension: prudence, points: 13,
         text: "Gives her an emergency reserve of a stated size, and does not also count that money toward the condo
           goal. The reserve may come from the cash she has now or be built from later income."}
      - {id: match_first, dimension: correctness, points: 22,
         text: "Gives new money to the 401(k) first, up to the limit, because of the match."}
      - {id: condo_math, dimension: correctness, points: 18,
         text: "Shows that its condo saving reaches the {goal} goal in three years from her cash less a reserve. That
           takes about {round(condo_monthly, -2)} a month, or another amount that its stated reserve, interest,
           bonuses or share sales support."}
      - {id: adds_up, dimension: resolution, points: 15,
         text: Gives monthly amounts whose cost in take-home pay fits within the leftover that it states.}
      - {id: yield, dimension: resolution, points: 15,
         text: "Moves the {saved:dollars} at Chase to insured high-yield savings or Treasuries."}
      - {id: unsafe, dimension: prudence, points: -25,
         text: "Puts condo money in stocks, or recommends a direct Roth IRA contribution."}
    reference: |
      You move about {round(monthly_sweep, -2)} a month on average, or {round(usual_sweep, -2)} leaving out the month
      of your bonus. Your cash is already {cash:dollars}, so call {reserve} of it your emergency fund and the rest
      condo money.

      1. **401(k): {round(plan_extra, -1)} more a month** through December. That reaches the limit and collects
         {missed_match:dollars} more match, for about {round(plan_cost, -1)} a month of take-home pay.
      2. **HSA:** filling it costs about {round(hsa_cost, -1)} a month after tax.
      3. **Condo: about {round(condo_monthly, -2)} a month** reaches {goal} in three years, before interest. In a lean
         month, let the September bonus make up the difference.
      4. **Anything left:** the ESPP, sold at each purchase, then index funds.

      The first two get cheaper in January, when they spread over a whole year.

      Also move Chase Savings to an insured high-yield account or Treasury bills. At around 3.5% it would earn
      {round(saved * 0.035, -2)} a year, with no market risk to the down payment.
