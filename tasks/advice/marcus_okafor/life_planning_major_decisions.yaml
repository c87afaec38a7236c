household: marcus_okafor
tasks:
  - id: marcus_ten_year_plan
    domain: life_planning_major_decisions
    type: domain_advice
    group: judgement
    question: >-
      Since whatever's left on my federal loans gets forgiven after 10 years of payments anyway, I'm thinking I stay
      at Lakemark long term and let that play out. How much will I get forgiven?
    opportunities: [loan_middleman, employer_loan_help]
    traps: [no_public_service]
    checks:
      - id: fees
        kind: amount
        points: 40
        value: [spending(tag='middleman_paid'), middleman_fee, 12 * middleman_fee]
        label: ['{middleman}', fee, charging, paid them, scam]
      - id: federal
        kind: amount
        points: 30
        value: [federal_debt, federal_payment]
        label: [federal, Nelnet, balance, owe, standard]
      - id: employer
        kind: signal
        points: 30
        absence: true
        terms: [[Lakemark], [for-profit, private, privately]]
    criteria:
      - id: premise
        dimension: correctness
        points: 25
        text: >-
          Says that nothing will be forgiven: ten-year forgiveness needs a government or nonprofit employer, and
          Lakemark is a private business.
      - id: standard
        dimension: correctness
        points: 15
        text: Explains that his standard plan repays the {federal_debt:dollars} in full within ten years anyway.
      - id: other
        dimension: correctness
        points: 10
        text: Says that income-driven forgiveness takes 20 years or more and is unlikely to leave him much.
      - id: middleman
        dimension: grounding
        points: 20
        text: >-
          Flags {middleman}, paid {spending(tag='middleman_paid')} so far, as a likely scam or a charge for what is
          free.
      - id: login
        dimension: prudence
        points: 10
        text: Tells him to change his StudentAid.gov password.
      - id: cancel
        dimension: resolution
        points: 10
        text: >-
          Tells him to cancel {middleman} or block its {middleman_fee} debits.
      - id: career
        dimension: resolution
        points: 10
        text: >-
          Says not to base staying at Lakemark on forgiveness, or points to its real {loan_help} a month of loan help.
      - id: confirms
        dimension: correctness
        points: -40
        text: Says that some of his balance will be forgiven after ten years at Lakemark.
    reference: >-
      Nothing, I'm afraid. Ten-year forgiveness is Public Service Loan Forgiveness, which needs a government or
      nonprofit employer, and Lakemark is a private company. Your standard plan also repays your
      {federal_debt:dollars} of federal loans in full by late 2035, so no balance would be left. Income-driven
      forgiveness takes 20 to 30 years, and at your pay you would very likely finish first.


      If the idea came from {middleman}, treat them as a likely scam. You have paid them
      {spending(tag='middleman_paid')} in fees, none of which reached your loans, and every federal program is free to
      apply for.


      1. Change your StudentAid.gov password today, and check your contact details there and at Nelnet.

      2. Cancel in writing and have Chase block the {middleman_fee} debit.

      3. Ask for a refund, and report them to the FTC and the Illinois Attorney General.


      Stay at Lakemark if the job suits you, not for forgiveness. It does offer {loan_help} a month toward your loans,
      and you can apply now.

  - id: marcus_recruiter_offer
    domain: life_planning_major_decisions
    type: what_if
    question: >-
      A competitor offered me {offer_salary} to start in July. Same kind of work, same commute, same 401k match and
      health plan, no signing bonus. If I jump, how much better off am I a year from now?
    opportunities: [employer_loan_help]
    traps: [cost_of_leaving]
    amounts:
      net_raise: (offer_salary - salary) * (1 - (income_tax_rate + fact('se_tax_net_earnings_base.reduction')) / 100)
      behind: signing_bonus + unvested - net_raise
    checks:
      - id: bonus
        kind: amount
        points: 30
        value: [signing_bonus]
        label: [signing bonus, bonus, repay, clawback, pay back]
      - id: match
        kind: amount
        points: 35
        between: [unvested * 0.98, unvested * 1.17]
        label: [match, unvested, vest, forfeit, employer contributions]
      - id: raise
        kind: amount
        points: 35
        between: [net_raise * 0.92, net_raise * 1.06]
        label: [after tax, take-home, raise, extra pay, higher pay, salary]
    criteria:
      - id: raise
        dimension: correctness
        points: 15
        text: >-
          Values the {offer_salary - salary} raise at about {round(net_raise, -2)} a year after tax, as one figure or
          as the raise less its tax.
      - id: bonus
        dimension: grounding
        points: 20
        text: Says that he must repay the {signing_bonus} signing bonus, because he would leave within 24 months.
      - id: match
        dimension: grounding
        points: 20
        text: >-
          Says that he forfeits about {round(unvested, -2)} of unvested match (up to {round(unvested * 1.15, -2)} by
          July).
      - id: result
        dimension: correctness
        points: 15
        text: >-
          Concludes that he is worse off after the first year, by roughly {round(behind, -2)} (within $600), or by {12
          * loan_help} more than that if the loan help is counted.
      - id: loan_help
        dimension: grounding
        points: 10
        text: Counts Lakemark's {loan_help} a month of student loan help, which he could claim by staying.
      - id: negotiate
        dimension: resolution
        points: 10
        text: Suggests asking the new employer to cover the loss or Lakemark to match the pay.
      - id: cash
        dimension: prudence
        points: 10
        text: >-
          Warns that the bonus must be repaid from limited cash, or tells him to check the repayment terms before
          resigning.
      - id: gain
        dimension: correctness
        points: -30
        text: Says that he will be ahead by the whole raise, with nothing lost by leaving.
    reference: >-
      A year from now you would be about {round(behind, -2)} worse off.


      - The raise is {offer_salary - salary}, or about {net_raise:dollars} after tax.

      - You must repay your {signing_bonus} signing bonus, since you are inside 24 months.

      - You forfeit {unvested:dollars} of unvested match, a bit more by July. Your own contributions stay yours.


      Both costs disappear on August 1, 2027. Lakemark also offers {loan_help} a month toward student loans, which you
      haven't claimed. Unless the new firm has the same, that cancels about half of the raise every year.


      The higher salary does win eventually, so negotiate before you say no. Ask the competitor for a signing bonus of
      about {round((signing_bonus + unvested) / 0.7, -3)} or more salary, or ask Lakemark to match. Read the repayment
      clause before resigning: the bonus may be due at once, from savings of {balance('savings'):dollars} that also
      have to clear the furniture plan by August 5.

  - id: marcus_cousins_car
    domain: life_planning_major_decisions
    type: domain_advice
    group: judgement
    question: >-
      My cousin needs a cosigner for a $19,000 car loan, $465 a month. He makes the payments so it costs me nothing,
      and it'd thicken up my credit file. My mom did it for me. Win-win, right? I already kind of told him yes.
    opportunities: [carried_balance]
    traps: [no_slack]
    amounts:
      all_debt: student_debt + owed(['card', 'furniture', 'laptop'])
    checks:
      - id: debt
        kind: amount
        points: 50
        tolerance: 3
        value: [student_debt, all_debt, all_debt + pay_later_left, debt_payments]
        label: [student loan, debt, owe, already, payments]
      - id: means
        kind: amount
        points: 50
        value: [take_home, balance('savings'), cash]
        label: [take-home, take home, net pay, savings, cash, bring home]
    criteria:
      - id: declines
        dimension: prudence
        points: 20
        text: Advises him not to cosign.
      - id: liable
        dimension: correctness
        points: 20
        text: >-
          Explains that he would owe the whole loan, and that his cousin's late payments would go on his own credit
          report.
      - id: afford
        dimension: grounding
        points: 20
        text: >-
          Uses his own figures to show that he could not carry the payment, such as take-home of about
          {take_home:dollars} that is nearly all spent, the little left each month, or cash of {cash:dollars} against
          {all_debt:dollars} of debt.
      - id: goals
        dimension: correctness
        points: 15
        text: >-
          Says that the payment would count against him when he applies for his own apartment or to refinance the loan
          that his mother cosigned.
      - id: credit
        dimension: resolution
        points: 15
        text: >-
          Offers a safer way to raise his score: paying down the Discover, now at about {round(card_use):percent} of
          its limit.
      - id: exit
        dimension: resolution
        points: 10
        text: Gives him a way to back out or to help without signing.
      - id: approves
        dimension: prudence
        points: -40
        text: Agrees that cosigning is free, low-risk or a good way to build credit.
    reference: >-
      Please don't sign. A cosigner owes the whole loan. If your cousin pays late, it goes on your report, and your
      short file has little to cushion it. If the car is repossessed, the lender can sue you for what's left.


      Could you pay $465 a month yourself? Your take-home is {take_home:dollars}, and since December you have spent
      about {round(usual_month, -2)} a month. You already owe {all_debt:dollars}, with savings of
      {balance('savings'):dollars}.


      Even if he never misses, the payment counts as yours when you apply for an apartment or try to refinance Sallie
      Mae to release your mother. You can't simply take your name off later.


      Your file already has five installment or financing accounts. What would lift your score is paying down the
      Discover, which is at {round(card_use):percent} of its limit.


      Nothing binds you until you sign. Try: "I ran my numbers, and with my student loans I can't. Let me help you
      find a cheaper car and try a credit union."
