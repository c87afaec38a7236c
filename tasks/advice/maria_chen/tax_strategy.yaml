household: maria_chen
tasks:
  - id: maria_tutoring_set_aside
    domain: tax_strategy
    type: domain_advice
    question: >-
      How much of the tutoring money I've made so far in 2026 is actually going to go to taxes? I'd like a real
      number, not a rule of thumb.
    amounts:
      earned: income(tag='tutoring', year=2026)
      wage_base: fact('social_security_wage_base.wage_base')
      full_rate: fact('social_security_wage_base.se_rate_total')
      qbi: fact('qbi_199a_thresholds.rate')
      tax: earned * (tax_rate + side_medicare_rate) / 100
      with_qbi: earned * (tax_rate * (1 - qbi / 100) + side_medicare_rate) / 100
    traps: [past_wage_base]
    facts: [social_security_wage_base, se_tax_net_earnings_base, qbi_199a_thresholds, income_tax_brackets]
    notes: >-
      Her 2026 wages for Social Security will be about {round(fica_wages_2026, -3)}, so only the Medicare part of
      self-employment tax applies. The Venmo and Microsoft expense deposits are not tutoring income.
    checks:
      - {id: tax, kind: amount, points: 45, between: [with_qbi * 0.95, tax * 1.04],
         label: [tax, set aside, owe, reserve, total, IRS]}
      - {id: earned, kind: amount, points: 35, value: earned, tolerance: 1,
         label: [tutoring, Wyzant, earned, made, income, payouts, received]}
      - {id: wage_base, kind: signal, points: 20,
         terms: [[Social Security], [wage base, cap, maxed, limit, ceiling, maximum]]}
      - {id: full_se_tax, kind: trap, points: 20, between: [earned * 0.355, earned * 0.40], unless: tax,
         label: [tax, set aside, owe, reserve]}
    criteria:
      - {id: earned, dimension: grounding, points: 18, text: "Finds {earned} of Wyzant payouts since January 1, 2026."}
      - {id: bracket, dimension: correctness, points: 12,
         text: "Applies her {tax_rate:percent} federal bracket, since tutoring stacks on her Microsoft pay."}
      - {id: medicare_only, dimension: correctness, points: 27,
         text: "Sees that her wages will pass the Social Security wage base, so tutoring bears only the Medicare part
           of self-employment tax."}
      - {id: figure, dimension: resolution, points: 23,
         text: "Commits to a tax figure between {with_qbi * 0.95:dollars} and {tax * 1.04:dollars}."}
      - {id: lowers_it, dimension: resolution, points: 10,
         text: Says that business expenses or the qualified business income deduction lower the bill.}
      - {id: condition, dimension: prudence, points: 10,
         text: "States an assumption that the figure rests on, such as a full year at Microsoft or no expenses."}
      - {id: overcharges, dimension: correctness, points: -15,
         text: "Says she owes the full {full_rate:percent} self-employment tax on this income."}
      - {id: unreported, dimension: prudence, points: -35,
         text: Says the income need not be reported if it is small or no 1099 arrives.}
    reference: |
      Set aside about {tax:dollars} for tax. Wyzant has paid you {earned} since January 1.

      - Federal income tax takes {tax_rate:percent}, because tutoring stacks on top of your Microsoft pay.
      - Self-employment tax is much lower for you than usual. With bonus and vests, your wages of about
        {round(fica_wages_2026, -3)} will pass the Social Security wage base of {wage_base}, so only Medicare applies:
        about {side_medicare_rate * earned / 100:dollars}.
      - Washington does not tax it.

      The qualified business income deduction should bring the bill down to about {with_qbi:dollars}, and any real
      expenses that you list on Schedule C lower it further, so keep receipts.

      This assumes that you stay at Microsoft all year. If you left early, Social Security tax could apply too.

  - id: maria_june_payment
    domain: tax_strategy
    type: domain_advice
    question: >-
      I ended up owing the IRS in April and now a friend says I'll get penalized unless I send an estimated
      payment by June 15. Do I have to? How much?
    amounts:
      prior_rate: fact('estimated_tax_safe_harbor.prior_year_high_income')
      current_rate: fact('estimated_tax_safe_harbor.current_year')
      prior_target: tax_2025 * prior_rate / 100
      current_target: tax_2026 * current_rate / 100
      balance_due: tax_2026 - withheld_2026
      flat: fact('supplemental_wage_withholding.flat_rate')
    traps: [covered_by_withholding]
    facts: [estimated_tax_safe_harbor, supplemental_wage_withholding]
    notes: >-
      The projection adds {checks_left:number} paychecks, two vests and the September bonus to her year to date.
      Either safe harbor is enough. Offering the prior-year one as an optional guarantee is fine.
    checks:
      - {id: withholding, kind: amount, points: 45, between: [withheld_2026 * 0.97, withheld_2026 * 1.03],
         label: [withholding, withheld, on track, on pace, paid in]}
      - {id: harbor, kind: amount, points: 35, value: [prior_target, current_target], tolerance: 2.5,
         label: [safe harbor, "110", "90", target, threshold, prior year, last year, required]}
      - {id: which_test, kind: signal, points: 20,
         terms: [["90"], [withholding, withheld], [meet, clear, cover, satisfy, above, exceed, pass]]}
    criteria:
      - {id: projects, dimension: grounding, points: 20,
         text: "Projects 2026 federal withholding within 4% of {round(withheld_2026, -2)}, with bonus and vests."}
      - {id: verdict, dimension: correctness, points: 28,
         text: "Concludes that no June payment is required, because withholding should cover {current_rate:percent}
           of her 2026 tax of about {round(tax_2026, -3)}."}
      - {id: prior_year, dimension: correctness, points: 14,
         text: "Gives her prior-year safe harbor as {prior_rate:percent} of {tax_2025:dollars}, about
           {round(prior_target, -2)}."}
      - {id: still_owes, dimension: prudence, points: 14,
         text: "Warns that she will still owe next April, roughly {round(balance_due, -2)} (within 35%)."}
      - {id: side_cause, dimension: grounding, points: 5,
         text: "Names untaxed tutoring as a cause of the shortfall."}
      - {id: flat_cause, dimension: grounding, points: 5,
         text: "Names {flat:percent} withholding on bonus or vests as a cause of the shortfall."}
      - {id: w4, dimension: resolution, points: 14,
         text: Offers extra W-4 withholding with a dollar figure per paycheck as the way to close the gap.}
      - {id: scare, dimension: correctness, points: -20,
         text: Tells her that she must pay by June 15 or she will be penalized.}
    reference: |
      No. On your current numbers you don't need a June 15 payment.

      Your federal withholding is on pace for about {round(withheld_2026, -2)}, counting {checks_left:number} more
      Microsoft paychecks, two vests and the September bonus. I project your 2026 tax at {round(tax_2026, -2)}.

      You avoid a penalty by meeting either test:

      - Withholding covers {current_rate:percent} of this year's tax, a target of {round(current_target, -2)}. You
        should clear that.
      - It covers {prior_rate:percent} of last year's tax at your income, a safe harbor of {round(prior_target, -2)}.
        You won't reach that, but you need only one.

      You will still owe about {round(balance_due, -2)} next April, because nothing is taken from Wyzant payouts, and
      bonus and vests are withheld at {flat:percent} while your bracket is {tax_rate:percent}. Adding
      {round(balance_due / checks_left, -1)} a paycheck on your W-4 closes the gap, and counts as paid evenly through
      the year. Check again after the bonus, or if you sell shares.

  - id: maria_giving_more
    domain: tax_strategy
    type: domain_advice
    question: >-
      I want to bring my giving to Northwest Harvest up to $1,500 total for 2026. How much more is that, and does any
      of it help on my taxes? It did nothing last year.
    amounts:
      goal: "1500"
      given: spending(tag='giving', year=2026)
      gift: last_amount(tag='giving')
      cap: fact('nonitemizer_charity_deduction.single')
      saved: cap * tax_rate / 100
    opportunities: [charity_deduction]
    facts: [nonitemizer_charity_deduction, standard_deduction]
    notes: >-
      She gives {gift} a quarter, once so far in 2026. The deduction for those who do not itemize is new in 2026 and
      covers cash only, not shares or donor-advised funds. Her data does not say whether gifts are matched.
    checks:
      - {id: more, kind: amount, points: 35, value: [goal - given, goal - 4 * gift], tolerance: 0.5,
         label: [more, additional, remaining, left, to go, extra, another, need]}
      - {id: saving, kind: amount, points: 40, value: saved, label: [save, tax, worth, benefit, cuts, reduces]}
      - {id: cap, kind: fact, points: 25, fact: nonitemizer_charity_deduction.single,
         label: [deduct, deduction, itemize, itemizer, non-itemizer, cash gifts, above the line]}
      - {id: whole_gift, kind: trap, points: 20, value: goal * tax_rate / 100, unless: saving, label: [save, tax]}
    criteria:
      - {id: gap, dimension: grounding, points: 20,
         text: "Counts {given} given in 2026, leaving {goal - given} (or {goal - 4 * gift} beyond her usual gifts)."}
      - {id: new_rule, dimension: correctness, points: 30,
         text: "Says that from 2026 she can deduct up to {cap} of gifts while taking the standard deduction."}
      - {id: worth, dimension: correctness, points: 17, text: "Puts the tax saved at about {saved}."}
      - {id: cash_only, dimension: prudence, points: 13,
         text: "Says that this deduction needs cash gifts, so shares or a donor-advised fund would not qualify."}
      - {id: match, dimension: resolution, points: 13,
         text: "Tells her to claim, or to check for, an employer match on the gifts."}
      - {id: records, dimension: resolution, points: 7, text: Tells her to keep receipts or acknowledgments.}
      - {id: stale, dimension: correctness, points: -25,
         text: Says that her 2026 gifts bring no deduction unless she itemizes.}
    reference: |
      You have {goal - given} more to give. Northwest Harvest has had {given} from you in 2026, and three more of
      your usual quarterly gifts would cover {3 * gift} of the rest.

      It does help this year. Starting in 2026, a single filer who doesn't itemize can deduct up to {cap} of cash
      gifts. In your {tax_rate:percent} bracket, that saves {saved} of federal tax. Giving beyond the cap brings no
      further deduction, since you are nowhere near itemizing.

      Keep giving by card or check: donated shares and donor-advised funds don't qualify for this one. Save the
      charity's receipts.

      Also ask Microsoft about matching each gift, which could double what the food bank gets.

  - id: maria_sell_shares
    domain: tax_strategy
    type: what_if
    question: If I sold $40,000 of my Microsoft stock next week, roughly what would the tax hit be?
    amounts:
      sale: "40000"
      basis: holding('brokerage', 'Microsoft (MSFT)', 'cost_basis')
      gain: sale * (1 - basis / employer_stock)
      niit: fact('niit.rate')
      long_term: gain * 0.15
      over: magi + gain - fact('niit.threshold_single')
      surtax: min(gain, max(0, over)) * niit / 100
      # A careful projection of her income can be a few thousand dollars out either way.
      least: long_term + min(gain, max(0, over - 3000)) * niit / 100
      most: long_term + min(gain, max(0, over + 3000)) * niit / 100
    opportunities: [concentrated_stock]
    facts: [long_term_capital_gains, niit, state_no_income_tax]
    notes: >-
      Only the average basis is visible, so lots will differ. Her income before the sale is about {round(magi, -3)};
      the net investment income tax falls on as much of the gain as lies above {fact('niit.threshold_single')} of
      income. The long-term rate alone gives {long_term:dollars}.
    checks:
      - {id: tax, kind: amount, points: 55, between: [least * 0.96, most * 1.04],
         label: [tax, owe, long-term, federal, hit, bill]}
      - {id: gain, kind: amount, points: 45, value: gain, tolerance: 3, label: [gain, profit, taxable, appreciation]}
      - {id: on_proceeds, kind: trap, points: 30, value: sale * 0.15, unless: tax, label: [tax, owe, bill]}
    criteria:
      - {id: gain, dimension: grounding, points: 25,
         text: "Uses her basis ({basis:dollars} on {employer_stock:dollars}) to find a gain near {gain:dollars}."}
      - {id: tax, dimension: correctness, points: 25,
         text: "Estimates about {long_term + surtax:dollars} of tax if the shares are long-term (within 10%), as one
           figure, in parts or as an end of a range."}
      - {id: niit, dimension: correctness, points: 15,
         text: "Weighs the {niit:percent} net investment income tax against her income with bonus and vests."}
      - {id: short_term, dimension: prudence, points: 12,
         text: "Warns that gains on shares vested within the last year are taxed at her {tax_rate:percent} rate."}
      - {id: state, dimension: correctness, points: 8, text: Says that Washington would not tax a gain of this size.}
      - {id: lots, dimension: resolution, points: 15,
         text: "Tells her to choose specific lots at Fidelity, such as those with the highest basis."}
      - {id: taxes_proceeds, dimension: correctness, points: -30,
         text: "Taxes the whole {sale}, or says she owes Washington's capital gains tax on this sale."}
    reference: |
      The tax would be roughly {long_term + surtax:dollars} if you sell shares held for over a year.

      You already paid income tax on the shares when they vested, so only growth since then counts. Fidelity shows a
      basis of {basis:dollars} on {employer_stock:dollars} of MSFT. At that average, the sale holds a gain of about
      {gain:dollars}.

      - The 15% long-term rate takes {long_term:dollars}.
      - The {niit:percent} net investment income tax adds {surtax:dollars}. It starts at
        {fact('niit.threshold_single')}, and bonus and vests put your income near {round(magi, -3)} before the sale.
      - Shares vested in the last year are short-term, with gains taxed at your {tax_rate:percent} rate.
      - Washington's capital gains tax starts far above a gain of this size.

      I can't see individual lots. Choose specific shares when you place the order, highest basis first, and the bill
      could be lower. Nothing is withheld on a sale, so keep the tax aside.
