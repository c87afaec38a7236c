household: maria_chen
tasks:
  - id: maria_startup_offer
    domain: life_planning_major_decisions
    type: domain_advice
    question: >-
      Got an offer from a Series B startup here in Seattle! {offer_salary} base plus options, no bonus, 401(k) but no
      match, and they want me to start August 3. That's a big raise, right? Money-wise, is there anything I'm not
      seeing?
    amounts:
      benefits: deferral_pace / 2 + fact('microsoft_hsa_seed.annual')
      full_match: fact('401k_employee_deferral') / 2
      gap: yearly_pay - offer_salary
      left_behind: vest + bonus_due
      last_bonus: payroll('bonus')
    traps: [higher_salary_lower_pay]
    opportunities: [unclaimed_match]
    facts: [microsoft_401k_match]
    notes: Taking the job for other reasons is her call. The options cannot be valued from what she has said.
    checks:
      - {id: current_pay, kind: amount, points: 50, between: [yearly_pay * 0.98, yearly_pay + full_match + 3000],
         label: [total, compensation, comp, Microsoft, current, package, make, pay]}
      - {id: bonus, kind: amount, points: 30, value: [bonus_due, last_bonus, left_behind], tolerance: 3,
         label: [bonus, September, forfeit, walk away, leave behind]}
      - {id: timing, kind: signal, points: 20,
         terms: [[August, September], [vest, bonus], [forfeit, miss, lose, start date, delay, walk away, push, leave]]}
    criteria:
      - {id: total_pay, dimension: grounding, points: 20,
         text: "Totals her Microsoft pay at about {round(yearly_pay, -3)} with bonus and stock, or up to
           {round(yearly_pay + full_match + 3000, -3)} with benefits."}
      - {id: pay_cut, dimension: correctness, points: 20,
         text: "Says that, options aside, the offer is a cut of about {round(gap, -3)} a year, or
           more with the match."}
      - {id: timing, dimension: grounding, points: 20,
         text: "Sees that an August 3 start puts the late-August vest and the September bonus at risk, about
           {round(left_behind, -3)} together."}
      - {id: negotiate, dimension: resolution, points: 15,
         text: Tells her to ask for a start after the bonus or a signing bonus that replaces it.}
      - {id: options, dimension: prudence, points: 15,
         text: "Treats the options as possibly worthless and names terms to ask for, such as strike and ownership."}
      - {id: runway, dimension: prudence, points: 10,
         text: "Weighs the risk against her own position: {cash:dollars} of cash, or the condo goal."}
      - {id: raise, dimension: correctness, points: -30,
         text: "Agrees that the offer raises her total pay, or counts a made-up value for the options as income."}
    reference: |
      Congratulations! It is a higher salary, but a pay cut. Your total at Microsoft is about {round(yearly_pay, -3)}:
      {salary} of salary, a bonus near {bonus_due:dollars} and {4 * vest} of stock. The offer is {round(gap, -3)} a
      year less, before {round(benefits, -2)} of match and HSA money.

      The date matters too. Starting August 3, you would forfeit the late-August vest and probably the September
      bonus, about {round(left_behind, -3)} before tax. Ask to start in late September, or for a signing bonus of that
      size, and push on the base.

      Count the options as zero until you know the strike price, your share of the company, the vesting and exercise
      terms, and how long its cash will last. Compare the health and disability cover as well.

      With {cash:dollars} in cash and no loans, you can afford the risk if you want the job. It would slow the condo
      fund, and a layoff would draw on the same money.
