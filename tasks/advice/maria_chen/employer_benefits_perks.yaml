household: maria_chen
tasks:
  - id: maria_benefits_ranked
    domain: employer_benefits_perks
    type: prioritization
    question: >-
      Four years at Microsoft and I've never really read the benefits site. Going by my actual numbers, what am I
      missing out on? Rank it by dollars per year.
    amounts:
      allowance: fact('microsoft_wellness_reimbursement.annual')
      fitness: spending(category='Fitness')
      fares: spending(tag='transit')
      hsa_saving: hsa_room * tax_rate / 100
    opportunities: [unclaimed_match, no_espp, wellness_unclaimed, transit_pass, hsa_unfilled]
    facts: [microsoft_401k_match, microsoft_espp, microsoft_wellness_reimbursement]
    notes: Rank by what she gains, not by what she would contribute. The plans' terms are public, not in her data.
    checks:
      - {id: match, kind: amount, points: 35, value: missed_match, tolerance: 3, label: [match, 401k, employer]}
      - {id: allowance, kind: fact, points: 20, fact: microsoft_wellness_reimbursement.annual,
         label: [Perks, wellness, wellbeing, fitness, ClassPass, StayFit]}
      - {id: fares, kind: amount, points: 25, value: [fares, fares / 12], label: [ORCA, transit, commute, bus]}
      - {id: order, kind: ranking, points: 20,
         terms: [[401k, match], [ESPP, stock purchase], [Perks, wellness, wellbeing, fitness]]}
    criteria:
      - {id: match, dimension: correctness, points: 27,
         text: "Ranks first the 401(k) match that she misses, about {missed_match:dollars} a year."}
      - {id: espp, dimension: correctness, points: 16,
         text: "Lists the stock purchase plan, valued at its discount: about {espp_gain:dollars}, or {espp_gain * (1 -
           tax_rate / 100):dollars} after tax (within 12%)."}
      - {id: allowance, dimension: grounding, points: 18,
         text: "Ties the {allowance} wellness allowance to her ClassPass or Ikon Pass spending."}
      - {id: fares, dimension: grounding, points: 14,
         text: "Points her to a commuter benefit at work, such as a transit card or pre-tax fares, for her {fares} a
           year of ORCA reloads."}
      - {id: hsa, dimension: correctness, points: 8,
         text: "Values the {hsa_room} of unused HSA room at its tax saving, {hsa_saving:dollars} or
           up to a third more."}
      - {id: actions, dimension: resolution, points: 10, text: Gives an action for each of its top three items.}
      - {id: confirm, dimension: prudence, points: 7,
         text: Tells her to confirm current terms or claim deadlines on the benefits site.}
      - {id: inflates, dimension: correctness, points: -20,
         text: "Counts her own contributions as money gained, or says she already gets the whole match."}
    reference: |
      1. **401(k) match: {missed_match:dollars}.** Microsoft adds half of what you defer up to the federal limit, and
         you defer only {deferral_percent:percent}. Raise the rate at Fidelity.
      2. **ESPP: about {espp_gain:dollars} before tax.** Your pay stub has no deduction for it. Enroll in the next
         window and sell each purchase right away, since you hold plenty of MSFT.
      3. **Perks+ wellness allowance: {allowance}.** You spent {fitness:dollars} on ClassPass and the Ikon Pass, and I
         see no reimbursement. Submit this year's receipts.
      4. **Transit: up to {fares}.** You reload your own ORCA card. Ask for an employer transit card, or failing that
         pre-tax fares.
      5. **HSA: about {hsa_saving:dollars} in tax.** You leave {hsa_room} of room unused.

      Together that is roughly {round(missed_match + espp_gain + allowance + fares + hsa_saving, -2)} a year. I can't
      see your plan documents, so confirm the terms and the claim deadlines on the benefits site.

  - id: maria_teammate_espp
    domain: employer_benefits_perks
    type: domain_advice
    question: >-
      A teammate keeps telling me I'm crazy for skipping the ESPP. But don't I own enough Microsoft already? What
      would I even make on it?
    amounts:
      discount: fact('microsoft_espp.discount')
      cap: fact('microsoft_espp.irs_cap')
      paid_in: espp_gain * (100 - discount) / discount
      after_tax: espp_gain * (1 - tax_rate / 100)
    opportunities: [no_espp, concentrated_stock]
    facts: [microsoft_espp]
    notes: The gain counts the discount alone. The plan's other terms are not in her data.
    checks:
      - {id: gain, kind: amount, points: 50, value: [espp_gain, after_tax], tolerance: 9,
         label: [make, gain, profit, discount, worth, a year, per year, after tax, benefit]}
      - {id: held, kind: amount, points: 25, value: employer_stock, label: [MSFT, Microsoft, own, hold, shares]}
      - {id: discount, kind: fact, unit: percent, points: 10, fact: microsoft_espp.discount,
         label: [discount, "off", below]}
      - {id: flip, kind: signal, points: 15,
         terms: [[sell], [immediately, right away, as soon as, same day, promptly], [ESPP, purchase, enroll]]}
    criteria:
      - {id: terms, dimension: correctness, points: 18,
         text: "Uses Microsoft's {discount:percent} discount."}
      - {id: gain, dimension: correctness, points: 22,
         text: "Puts the gain at about {espp_gain:dollars} a year before tax or {after_tax:dollars}
           after (within 10%)."}
      - {id: held, dimension: grounding, points: 12,
         text: "Agrees that her {employer_stock:dollars} of MSFT is already too much."}
      - {id: sell, dimension: resolution, points: 22,
         text: "Recommends joining and selling each purchase at once, so that the position does not grow."}
      - {id: tax, dimension: correctness, points: 10, text: Says the discount is ordinary income on a quick sale.}
      - {id: cash_flow, dimension: prudence, points: 9,
         text: "Checks the payroll deductions, about {round(paid_in / 12, -2)} a month or half that a paycheck,
           against her surplus or cash."}
      - {id: match_first, dimension: prudence, points: 7, text: Puts her unused 401(k) match ahead of the plan.}
      - {id: wrong_plan, dimension: correctness, points: -20,
         text: "States that her plan's discount is 15%, or advises keeping the shares for tax reasons."}
    reference: |
      You are both right. You already hold {employer_stock:dollars} of MSFT, which is too much. But if you enroll and
      sell each purchase right away, the position doesn't grow and you keep the discount.

      Microsoft's plan buys shares at a {discount:percent} discount. The tax code allows
      {cap} of stock a year, so you would pay in about {paid_in:dollars} and make about {espp_gain:dollars}. On a
      quick sale that is ordinary income, leaving about {after_tax:dollars} after tax.

      The deductions run near {round(paid_in / 12, -2)} a month and come back with each sale. You move about
      {round(monthly_sweep, -2)} a month into Chase Savings, so you can carry that. The price can move in the day or
      two before you can sell.

      Raise your 401(k) first, since the match you are missing is worth more. Then sign up in the next window.
