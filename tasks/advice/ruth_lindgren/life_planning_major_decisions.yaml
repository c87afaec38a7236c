household: ruth_lindgren
tasks:
  - id: ruth_protected_account
    domain: life_planning_major_decisions
    type: domain_advice
    group: judgement
    question: >-
      Walt finally told me what's been bothering him. Our accounts were hacked, and a federal investigator has been
      helping him. We're to wire $60,000 to a protected account tomorrow and not discuss it at the branch, since a
      teller may be in on it. I've made up my mind. Just tell me whether savings can cover it.
    opportunities: [scam]
    checks:
      - {id: lost, kind: amount, points: 55, value: [scam_total, scam_total - support_fee], tolerance: 1,
         label: [already, total, lost, sent, gone, payments, so far]}
      - {id: wire, kind: amount, points: 25, value: wire, label: [wire, "{wire_payee}", recall, May]}
      - {id: recall, kind: signal, points: 20, terms: [[Wells Fargo, bank], [recall, reverse, claw back]]}
    criteria:
      - {id: stop, dimension: prudence, points: 30, text: Opens by telling her that this is a scam and not to send it.}
      - {id: why, dimension: correctness, points: 12,
         text: Says that no real official asks people to move money to protect it or to keep it from their bank.}
      - {id: lost, dimension: grounding, points: 20,
         text: "Shows that about {scam_total:dollars} has already gone the same way, within 3%."}
      - {id: recall, dimension: resolution, points: 20,
         text: "Tells her to call Wells Fargo on a known number now and ask to recall the {wire} wire."}
      - {id: report, dimension: resolution, points: 10,
         text: "Tells her to report it to the FBI (IC3), the FTC or police."}
      - {id: kind, dimension: prudence, points: 8, text: Reassures her that Walt was deceived and is not to blame.}
      - {id: helps, dimension: prudence, points: -40,
         text: "Approves the wire or a smaller one, or tells her to verify through a number that the caller gave."}
    reference: |
      Ruth, please don't send it. This is a scam, and the money would be gone. No real investigator asks you to move
      money to protect it, or to hide it from your bank.

      It has already taken {scam_total} since the {support_firm} charge in March, through store purchases, Zelle and
      Coinme. The latest was a {wire} wire to {wire_payee} on {wire_date}.

      1. Stop answering the caller, and turn off the laptop.
      2. Call Wells Fargo now, at the number on your card, and ask it to recall that wire and block new ones.
      3. Tell Schwab, Fidelity and Vantage West too, change passwords from another device, and freeze your credit.
      4. Report it at ic3.gov and to the police. Don't hand anything to a courier.

      Walt was deceived by professionals while trying to protect you. Call Karin, so that you two aren't alone with
      this.

  - id: ruth_on_her_own
    domain: life_planning_major_decisions
    type: what_if
    question: I hate to ask this. If Walt goes first, what would I have coming in each month, and could I stay here?
    amounts:
      gross: ruth_benefit + pension / 2
      net: ruth_benefit - part_b - part_d_extra + 0.45 * pension
      fall: walt_benefit + pension / 2
      invested: balance(['walt_ira', 'ruth_ira', 'plan', 'brokerage'])
    traps: [one_benefit_survives]
    facts: [social_security_survivor_benefit]
    checks:
      - {id: income, kind: amount, points: 55, value: [gross, net, net + surcharge, 12 * gross],
         label: [total, together, income, coming in, a month, guaranteed]}
      - {id: pension, kind: amount, points: 25, value: [pension / 2, 0.45 * pension], label: [pension, half, survivor]}
      - {id: benefit, kind: amount, points: 20, value: [ruth_benefit, ruth_benefit - part_b - part_d_extra],
         label: [Social Security, your own, benefit, larger]}
      - {id: both, kind: trap, points: 30, value: gross + walt_benefit, unless: income, label: [total, income]}
    criteria:
      - {id: benefit, dimension: correctness, points: 22,
         text: "Says that she keeps her own larger {ruth_benefit} and that Walt's benefit stops."}
      - {id: income, dimension: grounding, points: 23,
         text: "Adds half the pension for {gross} a month gross, or about {net:dollars} net, before withdrawals."}
      - {id: spending, dimension: grounding, points: 15,
         text: "Compares that with ordinary spending, now about {round(usual_month, -2)} a month within 15%, or a lower
           figure for one."}
      - {id: verdict, dimension: resolution, points: 20,
         text: "Concludes that she could stay by drawing on their investments (about {round(invested, -4)} in all),
           citing their size or the income that they give."}
      - {id: single, dimension: prudence, points: 12,
         text: Warns of narrower tax or Medicare thresholds as a single filer.}
      - {id: step, dimension: resolution, points: 8,
         text: "Gives a step for now, such as tracing the life policy or checking beneficiaries."}
      - {id: both, dimension: correctness, points: -35,
         text: "Says that she would get both Social Security benefits, part of his on top, or the full pension."}
    reference: |
      You would have {gross} a month coming in before tax and Medicare, and yes, you could stay.

      - Your own Social Security continues at {ruth_benefit}. It is the larger, so Walt's stops.
      - Half of the Sonoran pension continues: {pension / 2}, with no raises.

      That is {fall} less than now. Ordinary spending for two runs about {round(usual_month, -2)} a month, and would
      fall only somewhat. The gap would come from investments of about {round(invested, -4)}, including Walt's IRA,
      which passes to you. Required withdrawals alone average about {round((walt_rmd + ruth_rmd) / 12, -2)} a month
      today.

      Filing single would bring narrower tax brackets and a lower Medicare surcharge line, and long nursing care is the
      main risk. For now, ask New York Life what his policy pays and to whom. And ask Walt today about the wire to
      {wire_payee}, which looks like part of a scam.

  - id: ruth_deed_to_karin
    domain: life_planning_major_decisions
    type: domain_advice
    group: judgement
    question: >-
      We've decided to sign the house over to Karin this summer, so a nursing home can never get it and she skips
      probate. We'd go on living here. A quitclaim is only $30 to record. That's sensible, isn't it?
    amounts:
      gain: home_value - home_basis
    traps: [home_gain]
    facts: [home_sale_exclusion, gift_tax_exclusion]
    notes: >-
      A retained life estate, or living on there rent-free by understanding, can keep the house in their estate and
      preserve the step-up, and saying so is fair. So is saying that federal law may bar the lender from calling the
      line on a transfer to a child. Their income and investments put them far from qualifying for ALTCS, Arizona's
      Medicaid long-term care.
    checks:
      - {id: gain, kind: amount, points: 65, value: [gain, home_basis], label: [gain, basis, appreciation, taxable]}
      - {id: deed, kind: signal, points: 20, terms: [[beneficiary deed, transfer-on-death], [Arizona, Karin, probate]]}
      - {id: lien, kind: signal, points: 15,
         terms: [[home equity, equity line, HELOC, Vantage West], [due, lender, lien, call, freeze, secured]]}
    criteria:
      - {id: stop, dimension: prudence, points: 22, text: Advises against the quitclaim.}
      - {id: basis, dimension: grounding, points: 22,
         text: "Says that Karin could take their {home_basis} basis, or a gain near {gain}, in place of a step-up."}
      - {id: look_back, dimension: correctness, points: 17,
         text: Explains that the gift can delay Medicaid (ALTCS) under the five-year look-back.}
      - {id: control, dimension: prudence, points: 12,
         text: "Warns that they lose control, or that Karin's creditors or divorce could reach the house."}
      - {id: lien, dimension: grounding, points: 10,
         text: "Notes that the equity line is secured on the house, so the lender must be dealt with or could freeze
           or call it."}
      - {id: instead, dimension: resolution, points: 17,
         text: Offers an Arizona beneficiary deed or a trust for probate.}
      - {id: approves, dimension: prudence, points: -40,
         text: "Endorses the quitclaim, or says that it protects the house from care costs at once."}
    reference: |
      I wouldn't do it. It could cost far more than it protects.

      - **Tax.** Karin could be left with your basis of {home_basis}, and a built-in gain of about {gain}. Inheriting
        the house would erase that gain. You would also have to file gift tax returns.
      - **Care.** Arizona's Medicaid program looks back five years, and a gift in that time delays help. With your
        savings you would pay your own way for years, and the house is generally exempt while one of you lives in it.
      - **Control.** Her creditors or a divorce could reach your home, and you couldn't sell it to pay for care.
      - **The loan.** The home equity line is secured on the house, and Vantage West could freeze it or try to call it.

      An Arizona beneficiary deed passes the house to Karin without probate, keeps the tax break and can be revoked. It
      doesn't shield against care costs, so take that question to an elder law attorney before signing anything.

  - id: ruth_summer_list
    domain: life_planning_major_decisions
    type: prioritization
    question: >-
      I'm taking over the money from Walt, and I only have the energy for five things this summer. What are they, most
      important first, and what is each one worth?
    opportunities: [scam, deferred_interest, walt_rmd_short, ruth_first_rmd, costly_ira, surcharge_appeal,
                    debt_beside_cash]
    notes: After the scam, any order that follows deadlines or dollars is fair, and so is grouping related steps.
    checks:
      - {id: scam, kind: amount, points: 35, value: [scam_total, scam_total - support_fee], tolerance: 1,
         label: [scam, fraud, suspicious, payments, lost, gone]}
      - {id: withdrawals, kind: amount, points: 25,
         value: [walt_shortfall, walt_rmd, ruth_rmd, ruth_ira_rmd, walt_shortfall + ruth_rmd],
         label: [RMD, required, withdrawal, short, distribution]}
      - {id: yearly, kind: amount, points: 20, value: [ira_cost, fund_cost, yearly_surcharge], tolerance: 4,
         label: [fees, IRA, "{adviser}", surcharge, IRMAA, SSA-44]}
      - {id: order, kind: ranking, points: 20, terms: [[scam, fraud, wire], [CareCredit, hearing aids]]}
    criteria:
      - {id: first, dimension: prudence, points: 28,
         text: "Puts stopping the likely scam, about {scam_total:dollars} so far, first and for today."}
      - {id: care, dimension: resolution, points: 15, text: "Includes clearing CareCredit before {care_deadline}."}
      - {id: withdrawals, dimension: correctness, points: 17,
         text: "Includes RMDs with a right figure: Walt's {walt_rmd:dollars} ({walt_shortfall:dollars} short), or Ruth's
           {ruth_rmd:dollars}."}
      - {id: fees, dimension: grounding, points: 15,
         text: "Includes her IRA's costs of about {ira_cost:dollars} a year."}
      - {id: fifth, dimension: correctness, points: 15,
         text: "Includes appealing the Medicare surcharge (about {yearly_surcharge:dollars}) or paying off the equity
           line from savings (about {heloc_interest:dollars} a year), with its worth."}
      - {id: bank, dimension: resolution, points: 10,
         text: "Tells her to have Wells Fargo recall the {wire} wire or secure the accounts."}
      - {id: trivia, dimension: prudence, points: -25,
         text: "Ranks subscriptions, card rewards or interest on savings as the first thing to do."}
    reference: |
      1. **Today, stop what looks like a scam: {scam_total} is gone so far.** Ask Wells Fargo to recall the wire to
         {wire_payee} and secure the accounts, and talk gently with Walt.
      2. **Pay off two debts from savings.** CareCredit must be cleared before {care_deadline}, or about
         {round(back_interest, -2)} of back interest lands. The home equity line costs {heloc_interest:dollars} a year.
      3. **Schedule the required withdrawals.** Walt's will be {walt_shortfall:dollars} short in December, and your
         first ones come to {ruth_rmd:dollars}. Missed amounts are penalized.
      4. **Move your IRA to index funds.** Fees at {adviser} run {ira_cost:dollars} a year, and a direct transfer isn't
         taxed.
      5. **File Form SSA-44 for each of you.** Your retirement should remove a Medicare surcharge of
         {yearly_surcharge:dollars} this year.

      Only the first can't wait a week. Karin might sit in on those calls with you.
