household: ruth_lindgren
tasks:
  - id: ruth_new_law_benefits
    domain: tax_strategy
    type: domain_advice
    group: judgement
    question: >-
      Now that Congress has done away with tax on Social Security, how much of our 2026 income is left for the IRS to
      tax? I'm thinking of stopping the withholding on Walt's pension.
    amounts:
      each: fact('senior_deduction.amount')
      gifts: fact('nonitemizer_charity_deduction.joint')
      deferred: deferred_agi - deductions
    traps: [benefits_still_taxed, net_deposits]
    facts: [social_security_taxation, senior_deduction, standard_deduction, additional_standard_deduction]
    notes: >-
      The premise is false. With both RMDs, AGI is about {agi:dollars} and taxable income {taxable:dollars}. If Ruth
      defers her first RMD, taxable benefits are {deferred_benefits:dollars} and AGI about {deferred_agi:dollars}.
      Either basis is fair if stated.
    checks:
      - {id: taxable_benefits, kind: amount, points: 55, value: [taxable_benefits, deferred_benefits], tolerance: 1,
         label: [Social Security, benefits, taxable, "85"]}
      - {id: deduction, kind: amount, points: 20, value: [each, senior_deductions],
         label: [senior, deduction, "65", bonus]}
      - {id: income, kind: amount, points: 25, value: [taxable, taxable + gifts, deferred, deferred + gifts],
         label: [taxable income, left, to tax, after deductions]}
    criteria:
      - {id: corrects, dimension: correctness, points: 25, text: Says that Social Security is still federally taxed.}
      - {id: what_changed, dimension: correctness, points: 15,
         text: "Explains that the new law added a deduction of {each} each for people 65 or older."}
      - {id: benefits, dimension: grounding, points: 20,
         text: "Puts taxable benefits within 5% of {taxable_benefits:dollars}, or of {deferred_benefits:dollars} if it
           says that Ruth's RMD is deferred."}
      - {id: income, dimension: grounding, points: 15,
         text: "Estimates taxable income within 6% of {taxable:dollars}, or of {deferred:dollars} if it says that
           Ruth's RMD is deferred."}
      - {id: keep, dimension: resolution, points: 18, text: Tells her to keep or raise the pension withholding.}
      - {id: short, dimension: prudence, points: 7,
         text: "Warns that present withholding, about {withheld_2026:dollars} a year, already falls short of their
           tax."}
      - {id: agrees, dimension: correctness, points: -40,
         text: "Agrees that their benefits are free of federal tax, or approves stopping the withholding."}
    reference: |
      Please keep the withholding. Congress did not end the federal tax on Social Security. It added a senior
      deduction of {each} each through 2028, which you both get in full.

      Your benefits are {benefits} before Medicare comes out. At your income the taxable part is
      {taxable_benefits:dollars}. Add the Sonoran Avionics pension, dividends and the withdrawals that you both must
      take this year, and adjusted gross income is about {agi:dollars}. After all deductions, taxable income is about
      {taxable:dollars}.

      That means roughly {round(tax_2026, -2)} of federal tax, and only {withheld_2026:dollars} is on course to be
      withheld, so you need more withholding. Arizona does exempt your benefits, which may be what you heard.

  - id: ruth_april_surprise
    domain: tax_strategy
    type: domain_advice
    question: >-
      I hated writing that check to the IRS in April. Are we paying in enough this year to stay out of trouble? I do not
      want to fuss with quarterly vouchers.
    amounts:
      gap: tax_2025 - withheld_2026
      with_top_up: withheld_2026 + 0.1 * walt_shortfall
    opportunities: [under_withheld]
    facts: [estimated_tax_safe_harbor]
    notes: >-
      Counting 10% on Walt's year-end top-up gives {with_top_up:dollars} withheld, which is also fair. Their 2025 AGI
      was under {fact('estimated_tax_safe_harbor.high_income_agi')}, so the prior-year test is
      {fact('estimated_tax_safe_harbor.prior_year'):percent}. The other test, on 2026 tax, is about {tax_2026 *
      fact('estimated_tax_safe_harbor.current_year') / 100:dollars}.
    checks:
      - {id: gap, kind: amount, points: 40, tolerance: 4,
         value: [gap, tax_2025 - with_top_up, tax_2026 - withheld_2026],
         label: [short, gap, more, extra, additional, need]}
      - {id: pace, kind: amount, points: 35, value: [withheld_2026, with_top_up], tolerance: 1.2,
         label: [withholding, withheld, on track, pace, paying in]}
      - {id: target, kind: amount, points: 25, value: tax_2025, tolerance: 1,
         label: [safe harbor, last year, "2025", target, prior year]}
    criteria:
      - {id: pace, dimension: grounding, points: 20,
         text: "Projects withholding of {withheld_2026:dollars} to {with_top_up:dollars} from the pension and IRA."}
      - {id: target, dimension: correctness, points: 20,
         text: "Says that paying in last year's tax, {tax_2025}, avoids a penalty."}
      - {id: gap, dimension: correctness, points: 15,
         text: "Puts the gap to that at {tax_2025 - with_top_up:dollars} to {gap:dollars}."}
      - {id: route, dimension: resolution, points: 18,
         text: "Tells her to raise withholding on a retirement withdrawal, the pension or Social Security."}
      - {id: timing, dimension: correctness, points: 12,
         text: Explains that withholding late in the year counts as paid evenly through it.}
      - {id: still_owe, dimension: prudence, points: 15,
         text: "Warns that Ruth's first RMD lifts 2026 tax, so the safe harbor alone still leaves a bill in April."}
      - {id: fine, dimension: correctness, points: -30, text: Says that their present withholding is enough.}
    reference: |
      Not yet, but you can fix it without vouchers.

      Withholding from the pension and Walt's Schwab IRA is on pace for {withheld_2026:dollars} this year. You avoid a
      penalty by paying in last year's tax of {tax_2025}, so you are {gap:dollars} short.

      You both have required withdrawals still to take. Ask the custodian to withhold at least that much from one of
      them, using Form W-4R. The IRS treats withholding as paid evenly through the year, even if it happens in
      December.

      That stops the penalty but not the April check. Your own first required withdrawal lifts the 2026 tax to about
      {round(tax_2026, -2)}. To owe next to nothing, withhold about {round(tax_2026 - withheld_2026, -2)} instead, and
      add a little for Arizona.

  - id: ruth_church_giving
    domain: tax_strategy
    type: domain_advice
    question: >-
      We don't itemize anymore, so I suppose our giving does nothing for our taxes. We'd give anyway. Am I missing
      something?
    amounts:
      cap: fact('nonitemizer_charity_deduction.joint')
      low: (yearly_giving - cap) * tax_rate / 100
      high: yearly_giving * (tax_rate + fact('arizona_income_tax.rate')) / 100
    opportunities: [give_from_ira]
    facts: [qcd, nonitemizer_charity_deduction]
    notes: >-
      Gifts already made from checking cannot become QCDs. An estimate for the rest of 2026 alone is also fair, and so
      is adding Arizona's credit for gifts to a qualifying charity such as a food bank.
    checks:
      - {id: giving, kind: amount, points: 50, value: [yearly_giving, 12 * pledge],
         label: [give, giving, gifts, church, donations, charity, Mountain Vista]}
      - {id: new_deduction, kind: fact, points: 25, fact: nonitemizer_charity_deduction.joint,
         label: [deduct, deduction, itemize, cash gifts]}
      - {id: qcd, kind: signal, points: 25,
         terms: [[QCD, qualified charitable], [church, Mountain Vista, food bank]]}
    criteria:
      - {id: giving, dimension: grounding, points: 15,
         text: "Finds {yearly_giving} of giving a year, or {12 * pledge} to the church, paid from checking."}
      - {id: qcd, dimension: correctness, points: 25,
         text: Recommends qualified charitable distributions that count toward an RMD and stay out of income.}
      - {id: cash, dimension: correctness, points: 20,
         text: "Says that from 2026 a couple may deduct {cap} of cash gifts without itemizing."}
      - {id: worth, dimension: correctness, points: 15,
         text: "Values the change at their {tax_rate:percent} bracket: about {low:dollars} to {high:dollars} for a full
           year, or pro rata."}
      - {id: how, dimension: resolution, points: 15,
         text: Tells her to have the IRA custodian pay the charity directly in place of the checking debit.}
      - {id: limit, dimension: prudence, points: 10,
         text: "Gives one limit: not from the 403(b), no deduction for the same gift, or give before finishing the
           RMD."}
      - {id: withdraw_first, dimension: correctness, points: -25,
         text: Says that money withdrawn to checking and then donated counts as a QCD.}
    reference: |
      You are missing two things. Your giving is {yearly_giving} a year, all from checking.

      First, from 2026 a couple can deduct up to {cap} of cash gifts without itemizing. Your gifts since January
      already cover that.

      Second, you are both old enough to give to the church by qualified charitable distribution. The money counts
      toward a required withdrawal and never enters your income. Giving everything beyond that deduction this way saves
      about {low:dollars} of federal tax a year in your {tax_rate:percent} bracket.

      Stop the monthly debit and ask Schwab to send checks from Walt's IRA straight to Mountain Vista Lutheran and the
      food bank, before he finishes this year's withdrawals. Your 403(b) can't be used, and you can't also deduct those
      gifts. Keep the acknowledgment letters for your preparer.

  - id: ruth_seminar_conversion
    domain: tax_strategy
    type: what_if
    question: >-
      A speaker at the library said to convert to a Roth while rates are low. Suppose we converted $100,000 of Walt's
      IRA this year, on top of everything we both have to take out. What would it really cost?
    amounts:
      new_agi: agi + 100000
      lost: 2 * (new_agi - fact('senior_deduction.phase_out_joint')) * fact('senior_deduction.phase_out_rate') / 100
      extra: federal_tax(taxable + 100000 + lost - yearly_dividends) + 0.15 * yearly_dividends - tax_2026
      state: 1000 * fact('arizona_income_tax.rate')
      room: fact('income_tax_brackets.joint_top_of_12') - taxable
    traps: [large_conversion]
    facts: [senior_deduction, medicare_irmaa, arizona_income_tax, rmd_no_rollover]
    checks:
      - {id: tax, kind: amount, points: 55, value: [extra, extra + state], tolerance: 3,
         label: [federal, tax, cost, total, extra]}
      - {id: income, kind: amount, points: 25, value: [new_agi, agi], tolerance: 3,
         label: [AGI, MAGI, income, adjusted gross]}
      - {id: medicare, kind: signal, points: 20, terms: [[IRMAA, surcharge, Medicare], ["2028"]]}
    criteria:
      - {id: base, dimension: grounding, points: 15,
         text: "Starts from AGI within 4% of {agi:dollars}, with both spouses' RMDs, or ends near {new_agi:dollars}."}
      - {id: federal, dimension: correctness, points: 22, text: "Puts extra federal tax within 7% of {extra:dollars}."}
      - {id: senior, dimension: correctness, points: 17,
         text: "Says that most of their senior deduction (about {lost:dollars}) would phase out."}
      - {id: medicare, dimension: prudence, points: 18,
         text: "Warns that this income is likely to bring Medicare surcharges in 2028."}
      - {id: state, dimension: correctness, points: 8, text: "Adds Arizona tax of about {state}."}
      - {id: smaller, dimension: resolution, points: 20,
         text: "Suggests no conversion, or a smaller one sized to a named line: their present bracket (about
           {round(room, -3)} of room), the senior deduction's phase-out or the Medicare surcharge threshold."}
      - {id: cheap, dimension: correctness, points: -25,
         text: "Prices the whole conversion at {tax_rate:percent}, or says that it satisfies Walt's RMD."}
    reference: |
      It would cost about {round(extra, -2)} in extra federal tax, plus {state} to Arizona.

      With both required withdrawals, your income is already about {agi:dollars}. The conversion takes it to
      {new_agi:dollars}, and three things happen:

      - Most of the converted money is taxed at 22%, against {tax_rate:percent} now.
      - About {round(lost, -2)} of your senior deductions phases out.
      - You would pay Medicare surcharges in 2028, about {yearly_surcharge:dollars} for two at today's prices. A
        conversion is no ground for appeal.

      I would not convert that much. Roughly {round(room - 2000, -3)} a year would stay in your present bracket, and
      could help whichever of you later files alone. Walt must finish his required withdrawal from Schwab first, and a
      conversion can't be undone, so settle the figure in December.
