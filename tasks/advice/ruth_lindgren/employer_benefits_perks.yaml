household: ruth_lindgren
tasks:
  - id: ruth_old_employer
    domain: employer_benefits_perks
    type: insight_discovery
    question: Can you tell whether Sonoran has been paying us everything it should? Nobody has checked in years.
    amounts:
      deposit: 0.9 * pension
      paid: spending(tag='walt_medigap', year=2026)
    opportunities: [allowance_unclaimed]
    traps: [net_deposits]
    checks:
      - {id: allowance, kind: amount, points: 40, value: allowance, tolerance: 0.5,
         label: [HRA, reimbursement, unclaimed, health, allowance]}
      - {id: deposit, kind: amount, points: 30, value: [deposit, 12 * deposit], tolerance: 0.5,
         label: [pension, deposit, net, after withholding]}
      - {id: premiums, kind: amount, points: 30, value: [plan_f, paid, 12 * plan_f],
         label: [Mutual of Omaha, Medigap, Plan F, premium]}
    criteria:
      - {id: pension, dimension: grounding, points: 20,
         text: "Confirms that all twelve pension deposits of {deposit} match {pension} less withholding."}
      - {id: finds, dimension: grounding, points: 30,
         text: "Finds that nothing from the {allowance} health reimbursement arrangement reached checking."}
      - {id: covers, dimension: correctness, points: 17,
         text: "Shows that Walt's own costs, such as his {plan_f} monthly Medigap premium, would use up the
           allowance."}
      - {id: claim, dimension: resolution, points: 18, text: Tells her to file a 2026 claim before it is forfeited.}
      - {id: last_year, dimension: prudence, points: 15,
         text: "Suggests asking whether 2025 claims are still accepted, without promising it."}
      - {id: wrong, dimension: correctness, points: -25,
         text: "Says that the pension is underpaid or is owed a cost-of-living rise, or that nothing is missing."}
    reference: |
      The pension is right. All twelve deposits were {deposit}, which is Walt's {pension} less withholding, and it is
      not meant to rise.

      What's missing is his health reimbursement arrangement, worth {allowance} a year. I see no payment from it in
      twelve months, and it pays only when you claim.

      Walt's Mutual of Omaha premium is {plan_f} a month, so that alone would use it up. Call the number in the retiree
      packet, send in this year's premium statements, and ask for automatic monthly reimbursement. Whatever you don't
      claim for 2026 is lost.

      Ask whether they will still take claims for 2025. That deadline may have passed, but it is worth the question.
