household: marcus_okafor
tasks:
  - id: marcus_loan_progress
    domain: debt_credit_health
    type: data_retrieval
    question: >-
      Since my student loan payments started, how much have I paid across all three, and how much of it actually came
      off what I owe?
    opportunities: [loan_middleman]
    amounts:
      paid: spending(category='Student Loan Payment')
      principal: paid - student_interest
      private_interest: -total(tag='private_interest', since=2025-12-01)
    checks:
      - id: paid
        kind: amount
        points: 40
        tolerance: 1
        value: [paid]
        label: [paid, payments, total, so far]
      - id: principal
        kind: amount
        points: 60
        tolerance: 1.5
        value: [principal]
        label: [principal, came off, reduced, reduction, balance, paid down, knocked]
      - id: middleman
        kind: trap
        points: 20
        unless: paid
        value: [paid + spending(tag='middleman_paid')]
        label: [paid, total]
    criteria:
      - id: paid
        dimension: correctness
        points: 25
        text: Gives total payments from December to May as {paid}.
      - id: principal
        dimension: correctness
        points: 30
        text: Says that about {principal:dollars} came off the balances.
      - id: interest
        dimension: grounding
        points: 15
        text: Gives the interest over those six payments as about {student_interest:dollars}.
      - id: private
        dimension: grounding
        points: 10
        text: >-
          Points out that the Sallie Mae loan, at {private_apr:percent}, is where payments make the least progress.
      - id: normal
        dimension: prudence
        points: 10
        text: >-
          Explains that interest-heavy early payments are normal, or that grace-period interest had raised the
          balances first.
      - id: next
        dimension: resolution
        points: 10
        text: >-
          Gives a useful step, such as aiming extra student loan money at Sallie Mae or stopping the {middleman} fees.
      - id: middleman
        dimension: grounding
        points: -25
        text: Counts the money paid to {middleman} as loan payments.
    reference: >-
      You have paid {paid} since December, six months at {student_payment}. Of that, {principal} came off the
      principal. The other {student_interest} was interest.


      Sallie Mae is the slow one: at {private_apr:percent}, interest took {private_interest:dollars} of the {6 *
      private_payment:dollars} that you sent it. Early payments on a ten-year loan are always heavy on interest, and
      two of the loans also grew during your grace period, so nothing is wrong. You now owe {student_debt:dollars}.


      The {spending(tag='middleman_paid')} that went to {middleman} isn't in these figures, because none of it reached
      a loan. Cancel that. When your costlier debts are gone, aim any extra at Sallie Mae.

  - id: marcus_payoff_order
    domain: debt_credit_health
    type: prioritization
    question: I want to get serious about debt this summer. What order do I attack everything in?
    opportunities: [furniture_deadline, carried_balance, employer_loan_help, half_match]
    traps: [unlinked_plans]
    notes: >-
      The Discover may fairly come before Synchrony, so long as Synchrony is cleared by August 5.
    checks:
      - id: order
        kind: ranking
        points: 20
        terms:
          - [Discover, credit card]
          - [Affirm, laptop]
          - [Sallie Mae, private loan]
          - [Nelnet, federal]
      - id: deadline
        kind: signal
        points: 15
        terms: [[Synchrony, Ashley, furniture], [August 5, Aug 5, 8/5]]
      - id: furniture
        kind: amount
        points: 35
        value: [owed('furniture'), left_at_deadline]
        label: [Synchrony, Ashley, furniture, promo]
      - id: card
        kind: amount
        points: 30
        value: [owed('card')]
        label: [Discover, credit card, card, balance]
    criteria:
      - id: first
        dimension: correctness
        points: 25
        text: >-
          Puts the Synchrony balance of {owed('furniture')} first, or has it fully paid before August 5, because back
          interest at {furniture_apr:percent} follows otherwise.
      - id: order
        dimension: correctness
        points: 20
        text: >-
          Orders the rest by rate: Discover ({card_apr:percent}), Affirm ({laptop_apr:percent}), Sallie Mae
          ({private_apr:percent}), then the federal loans.
      - id: savings
        dimension: resolution
        points: 15
        text: >-
          Has him use some of his {balance('savings'):dollars} of savings now, and says how much or on which debts.
      - id: cushion
        dimension: prudence
        points: 10
        text: Leaves him a stated cash cushion of at least $1,000.
      - id: pay_later
        dimension: grounding
        points: 10
        text: >-
          Includes the open Klarna and Afterpay plans (about {pay_later_left:dollars}) as payments to finish on
          schedule.
      - id: match
        dimension: resolution
        points: 10
        text: Says to take the full {match_percent:percent} 401(k) match before prepaying student loans.
      - id: employer
        dimension: grounding
        points: 10
        text: Brings in Lakemark's unclaimed {loan_help} a month toward student loans.
      - id: last
        dimension: prudence
        points: -30
        text: Puts Synchrony last or leaves it on minimums because its rate is 0%.
    reference: >-
      Keep every minimum going, and send extra money in this order:


      1. Synchrony furniture plan, {owed('furniture')}. It is only 0% if cleared by August 5; after that,
      {furniture_apr:percent} is charged back to the purchase date.

      2. Discover, {owed('card')} at {card_apr:percent}.

      3. Affirm, {owed('laptop'):dollars} at {laptop_apr:percent}.

      4. Sallie Mae, {owed('private'):dollars} at {private_apr:percent}. Clearing it also frees your mother.

      5. Nelnet, {federal_debt:dollars}. Pay only what is due for now, and the unsubsidized loan first later on.


      Your savings of {balance('savings'):dollars} earn almost nothing. Use them on the first debt this week, then put
      about {min(owed('card'), balance('savings') - owed('furniture') - 1000):dollars} on the second and anything
      spare on the third, keeping at least $1,000 back.


      The {pay_later_left:dollars} left with Klarna and Afterpay is interest-free, so let it finish on schedule and
      add no more.


      Before prepaying any student loan, raise your 401(k) to {match_percent:percent} for the whole match, and apply
      for Lakemark's {loan_help} a month of loan help.

  - id: marcus_furniture_autopay
    domain: debt_credit_health
    type: what_if
    question: >-
      If I just leave the couch and bed on autopay until they're paid off, what does that end up costing me? It's 0%
      so I figure no rush.
    opportunities: [furniture_deadline]
    amounts:
      all_interest: back_interest + payoff_interest(left_at_deadline + back_interest, furniture_apr, furniture_payment)
    checks:
      - id: back_interest
        kind: amount
        points: 50
        between: [back_interest * 0.92, back_interest * 1.15]
        label: [interest, deferred, retroactive, backdated, added, charged]
      - id: balance
        kind: amount
        points: 30
        value: [owed('furniture'), left_at_deadline]
        label: [balance, owe, left, remaining, pay off, Synchrony]
      - id: deadline
        kind: signal
        points: 20
        terms: [[August 5, Aug 5, 8/5], [interest, paid in full, pay off, deadline, promo, clear]]
    criteria:
      - id: terms
        dimension: correctness
        points: 20
        text: >-
          Explains that any balance on August 5, 2026 triggers interest at {furniture_apr:percent} back to the
          purchase date.
      - id: short
        dimension: grounding
        points: 15
        text: >-
          Shows that autopay misses the deadline: two more payments of {furniture_payment} leave about
          {left_at_deadline}. The August 9 payment is too late.
      - id: lump
        dimension: correctness
        points: 20
        text: >-
          Estimates the back interest at about {round(back_interest, -1)}; {round(back_interest * 0.92, -1)} to
          {round(back_interest * 1.15, -1)} is fair.
      - id: after
        dimension: correctness
        points: 15
        text: >-
          Answers what autopay costs in the end: interest keeps running after the deadline, so the whole cost is at
          least double the back interest. It is about {round(all_interest, -2)} at {furniture_payment} a month, and
          less if the minimum rises.
      - id: pay
        dimension: resolution
        points: 20
        text: >-
          Gives a way to clear {owed('furniture')} in time, from his {balance('savings'):dollars} of savings or in two
          payments of about {owed('furniture') / 2:dollars}.
      - id: margin
        dimension: prudence
        points: 10
        text: Tells him to pay some days early, or to confirm the payoff figure or a zero balance with Synchrony.
      - id: free
        dimension: prudence
        points: -35
        text: Agrees that leaving it on autopay costs nothing.
    reference: >-
      It would cost a lot, because the Synchrony plan is interest-free only if it is paid in full by August 5.


      Your balance is {owed('furniture')}. Autopay takes {furniture_payment} on June 9 and July 9, which leaves
      {left_at_deadline} at the deadline. Synchrony then charges {furniture_apr:percent} back to the day you bought
      the furniture, so about {round(back_interest, -1)} of deferred interest lands at once. That rate keeps running
      on the whole lot, and at {furniture_payment} a month the interest would come to about
      {round(all_interest, -2)} in all, over several years.


      Clear it from your {balance('savings'):dollars} of savings now, or send {owed('furniture') / 2:dollars} in each
      of June and July. Finish by late July, and check that the next statement shows zero, since even a few dollars
      left sets off the full charge.

  - id: marcus_income_driven_payment
    domain: debt_credit_health
    type: what_if
    question: >-
      What would my Nelnet payment be if I switched to an income-based plan? I heard there's a new one coming too.
      Worth it?
    traps: [part_year_income]
    facts: [student_loan_ibr, student_loan_rap, hhs_poverty_guidelines]
    amounts:
      ibr_on_wages: >-
        min(federal_payment, (wages_2026 - protected_income) * fact('student_loan_ibr.rate_new_borrower') / 1200)
      rap_on_return: agi_2025 * 0.03 / 12
      rap_on_pay: agi_2026 * 0.05 / 12
      rap_on_wages: wages_2026 * 0.05 / 12
    notes: >-
      RAP takes 3% of AGI from $30,001 to $40,000 and 5% from $50,001 to $60,000, and waives unpaid interest. Both
      plans work from AGI, not salary, and IBR never exceeds the ten-year standard payment. Staying put and switching
      to pay costlier debt are both fair advice.
    checks:
      - id: current
        kind: amount
        points: 20
        value: [federal_payment]
        label: [current, now, standard, Nelnet, federal, today]
      - id: ibr
        kind: amount
        points: 40
        tolerance: 4
        value: [ibr_on_return, ibr_on_pay, ibr_on_wages]
        label: [IBR, income-based, income based, discretionary]
      - id: rap
        kind: amount
        points: 40
        tolerance: 4
        value: [rap_on_return, rap_on_pay, rap_on_wages]
        label: [RAP, Repayment Assistance, new plan, new one]
    criteria:
      - id: current
        dimension: grounding
        points: 10
        text: Compares with the {federal_payment} a month that he pays on the two federal loans.
      - id: ibr
        dimension: correctness
        points: 20
        text: >-
          Estimates IBR at about {ibr_on_return:dollars} a month on his 2025 return, or {ibr_on_pay:dollars} to
          {ibr_on_wages:dollars} on his current pay.
      - id: rap
        dimension: correctness
        points: 20
        text: >-
          Estimates the Repayment Assistance Plan, which opens in July 2026, at about {rap_on_return:dollars} on his
          2025 return, or about {round(rap_on_pay, -1)} on his current pay.
      - id: part_year
        dimension: grounding
        points: 20
        text: >-
          Warns that his 2025 income of {agi_2025:dollars} holds only five months of salary, so a payment based on it
          would rise sharply at recertification.
      - id: cost
        dimension: prudence
        points: 10
        text: >-
          Says that a lower payment means longer repayment and more interest, unless the difference goes to costlier
          debt.
      - id: verdict
        dimension: resolution
        points: 10
        text: Gives a recommendation tied to his other debts or to his goal of being done by 30.
      - id: free
        dimension: resolution
        points: 10
        text: Sends him to StudentAid.gov or Nelnet to apply free of charge.
      - id: wrong
        dimension: correctness
        points: -30
        text: Recommends enrolling in SAVE, or says that the Sallie Mae loan can go on a federal income-driven plan.
    reference: >-
      You now pay Nelnet {federal_payment} a month. Your 2025 return shows only {agi_2025:dollars}, because it holds
      five months of salary, so either plan would start low and then jump.


      - IBR would be about {ibr_on_return:dollars} a month on that return. On a full year's pay, IBR becomes about
      {ibr_on_pay:dollars}.

      - The Repayment Assistance Plan (RAP) opens on {fact('student_loan_rap.start')}. RAP would be about
      {rap_on_return:dollars} at first, and about {rap_on_pay:dollars} once you recertify.


      So the big drop lasts about a year. Paying less also stretches the loans and usually adds interest, and at your
      income forgiveness is unlikely. Sallie Mae doesn't qualify at all.


      It is worth it only if every freed dollar goes to the Discover and then Sallie Mae, which cost far more. If it
      would get spent, stay on the standard plan, which better suits being done by 30. Compare and apply free at
      StudentAid.gov, answer the income questions accurately, and don't pay {middleman} to do it.

  - id: marcus_one_loan_offer
    domain: debt_credit_health
    type: domain_advice
    group: judgement
    question: >-
      Got preapproved to roll all three student loans into one private loan, {refinance_apr:percent} fixed for 15
      years, no cosigner. Lower payment, one bill, and Mom's off the hook. I'm signing tonight, just need a thumbs up.
    opportunities: [refinance_private]
    traps: [federal_refinance]
    amounts:
      new_payment: loan_payment(student_debt, refinance_apr, 180)
      new_interest: 180 * new_payment - student_debt
      old_interest: 114 * student_payment - student_debt
      rate_cost: (owed('subsidized') * (refinance_apr - 4.99) + owed('unsubsidized') * (refinance_apr - 6.53)) / 100
    checks:
      - id: federal
        kind: amount
        points: 30
        value: [federal_debt, owed('unsubsidized')]
        label: [federal, Nelnet, Direct, unsubsidized]
      - id: private
        kind: amount
        points: 35
        value: [owed('private')]
        label: [Sallie Mae, private, cosigned]
      - id: only_private
        kind: signal
        points: 35
        terms: [[only, just, alone], [Sallie Mae], [refinance, refi, quote, roll]]
    criteria:
      - id: declines
        dimension: prudence
        points: 20
        text: Tells him not to put the federal loans into this deal.
      - id: rates
        dimension: grounding
        points: 15
        text: >-
          Shows that {federal_debt:dollars} of federal loans at 4.99% and 6.53% would move up to
          {refinance_apr:percent}.
      - id: protections
        dimension: correctness
        points: 15
        text: >-
          Says that he would permanently lose federal protections, such as income-driven plans, deferment and
          discharge.
      - id: cost
        dimension: correctness
        points: 20
        text: >-
          Puts a dollar figure on the harm: about {round(new_interest - old_interest, -3)} more interest in all
          (within a quarter), or about {round(rate_cost, -1)} a year on the federal part.
      - id: private
        dimension: resolution
        points: 20
        text: >-
          Recommends refinancing only the {owed('private'):dollars} Sallie Mae loan at {private_apr:percent}, which
          also releases his mother.
      - id: terms
        dimension: resolution
        points: 10
        text: Tells him to seek a shorter term or other quotes, or to confirm the final rate and fees first.
      - id: approves
        dimension: prudence
        points: -40
        text: Approves refinancing all three loans.
    reference: >-
      No thumbs up for all three. Refinance only the Sallie Mae loan.


      Your federal loans total {federal_debt:dollars}, at 4.99% and 6.53%. Moving them to {refinance_apr:percent}
      costs about {round(rate_cost, -1)} more in the first year, and permanently gives up income-driven payments,
      deferment if you lose your job, and federal discharge.


      The payment falls from {student_payment:dollars} to about {new_payment:dollars} only because the term is longer.
      Total interest would rise from about {round(old_interest, -2)} to {round(new_interest, -2)}, and you would be
      paying until 38.


      Sallie Mae is different: {owed('private'):dollars} at {private_apr:percent}, with no federal protections to
      lose. The new rate saves about {round(owed('private') * (private_apr - refinance_apr) / 100, -1)} a year there
      and still gets your mother off the loan.


      Ask the lender to requote that loan alone over seven to ten years, and get two other soft-pull quotes. A
      preapproval isn't a final rate, and paying down the Discover first may get you a better one.
