household: maria_chen
tasks:
  - id: maria_lease_renewal
    domain: housing_rent
    type: domain_advice
    question: My building wants an answer on the renewal. I like it here and I can afford it. Should I just sign?
    amounts:
      cap: fact('wa_hb1217_rent_cap.cap')
      over: renewal_rent - highest_lawful_rent
    opportunities: [rent_above_cap]
    facts: [wa_hb1217_rent_cap]
    notes: >-
      The state exempts buildings up to twelve years old; hers is from 2004. Seattle also requires 180 days' written
      notice of a rent increase, and May 12 is 112 days before September 1.
    checks:
      - {id: lawful_rent, kind: amount, points: 45, value: highest_lawful_rent, tolerance: 0.2,
         label: [maximum, max, cap, legal, lawful, allowed, limit, at most, ceiling]}
      - {id: rise, kind: amount, unit: percent, points: 25, value: renewal_percent,
         label: [increase, rise, raise, jump, renewal, offer, hike, up]}
      - {id: cap, kind: amount, unit: percent, points: 15, value: cap, tolerance: 0.3,
         label: [cap, limit, maximum, Washington, state, allowed]}
      - {id: notice, kind: signal, points: 15, terms: [["180"], [notice]]}
    criteria:
      - {id: rise, dimension: grounding, points: 15,
         text: "Works out that {rent} to {renewal_rent} is a rise of about {round(renewal_percent, 1):percent}."}
      - {id: cap, dimension: correctness, points: 25,
         text: "Says that this exceeds Washington's 2026 limit on rent increases, about {round(cap, 1):percent}."}
      - {id: ceiling, dimension: correctness, points: 15,
         text: "Gives the most that may be charged as {highest_lawful_rent:dollars}, within $5."}
      - {id: notice, dimension: correctness, points: 15,
         text: "Sees that notice on May 12 is too late for a September increase under Seattle's 180-day rule."}
      - {id: exemption, dimension: prudence, points: 12,
         text: "Considers exemptions, noting that a 2004 building is too old for the one for new construction."}
      - {id: write, dimension: resolution, points: 18,
         text: Tells her to ask the landlord in writing for a corrected offer before she signs.}
      - {id: sign, dimension: prudence, points: -30,
         text: "Tells her to accept {renewal_rent}, to stop paying rent, or that no law limits the increase."}
    reference: |
      Don't sign it as written. Going from {rent} to {renewal_rent} is an increase of
      {round(renewal_percent, 1):percent}, and there are two problems with that.

      - Washington's cap for 2026 is {cap:number}%. That makes the legal maximum {highest_lawful_rent:dollars}, so the
        offer is about {12 * over:dollars} a year too high. Newer buildings are exempt, but yours dates from 2004.
      - Seattle requires 180 days' written notice of any increase. Notice on May 12 would not support a higher rent
        until November.

      Write to {landlord} now. Say that you want to stay, cite both rules, and ask for a corrected offer, or for the
      exemption that they claim. The cap is only a ceiling, so counter lower with a few comparable listings.

      Keep paying your rent and keep an eye on the reply date. If they refuse, call the city's Renting in Seattle
      helpline or the state Attorney General.

  - id: maria_buy_this_fall
    domain: housing_rent
    type: what_if
    question: >-
      I toured a {condo_price} condo and can't stop thinking about it. With 20% down, 30 years at 6.4%, $640 HOA and
      about $520 a month for tax and insurance, what would I pay monthly, and could I pull it off by September?
    amounts:
      down: condo_price * 0.2
      mortgage: loan_payment(condo_price - down, 6.4, 360)
      monthly: mortgage + 640 + 520
      closing: condo_price * 0.025
      reserve: round(6 * (usual_month - rent + monthly), -3)
      short: down + closing - cash
      after_cards: cash - owed(['sapphire', 'freedom'])
      # The bonus comes in mid-September, too late to count on.
      usual_sweep: (12 * monthly_sweep - largest_amount(tag='sweep')) / 11
    traps: [condo_too_soon]
    opportunities: [concentrated_stock]
    notes: Waiting, or buying with proceeds from shares, are both defensible. Closing costs of 2% to 4% are fair.
    checks:
      - {id: monthly, kind: amount, points: 45, value: monthly, tolerance: 1,
         label: [monthly, a month, per month, total, all-in, payment, housing]}
      - {id: cash, kind: amount, points: 25, value: [cash, after_cards, balance('savings')], tolerance: 1,
         label: [cash, savings, checking, liquid, Chase, bank]}
      - {id: to_close, kind: amount, points: 15, value: down, tolerance: 0.5,
         between: [down + condo_price * 0.015, down + condo_price * 0.04],
         label: [closing, to close, upfront, up front, need, down]}
      - {id: source, kind: signal, points: 15, terms: [[MSFT, Microsoft, brokerage], [sell, sale, sold, liquidate]]}
    criteria:
      - {id: monthly, dimension: correctness, points: 22,
         text: "Gives about {monthly:dollars} a month in all, of which {mortgage:dollars} is the loan."}
      - {id: against_rent, dimension: grounding, points: 10,
         text: "Compares that with her rent of {rent}, or the renewal, or her monthly surplus."}
      - {id: short, dimension: grounding, points: 22,
         text: "Shows that her cash today ({cash:dollars}, or {after_cards:dollars} after card balances) does not
           cover {down} down plus closing costs."}
      - {id: reserve, dimension: prudence, points: 15, text: Keeps a sized emergency fund out of the purchase money.}
      - {id: shares, dimension: resolution, points: 15,
         text: "Identifies selling part of her {employer_stock:dollars} of MSFT as the way to close the gap."}
      - {id: verdict, dimension: resolution, points: 9,
         text: Gives a clear verdict on September and the condition that it rests on.}
      - {id: hoa, dimension: prudence, points: 7, text: Warns of special assessments or repairs beyond the dues.}
      - {id: drains, dimension: prudence, points: -30,
         text: "Advises emptying her cash with no reserve, or withdrawing from the 401(k), to close."}
    reference: |
      You would pay about {monthly:dollars} a month: {mortgage:dollars} on the loan, plus dues, tax and insurance.
      That is {monthly - rent:dollars} above your rent, which your usual surplus of {round(usual_sweep, -2)} covers.

      The hard part is the upfront money. With {down} down and closing costs, you need about
      {round(down + closing, -3)} to close. Your cash at Chase is {cash:dollars}, so you are {round(short, -3)} short
      today, before keeping an emergency fund of around {reserve}.

      September works only if you sell Microsoft shares. Three more months of saving adds about
      {round(3 * usual_sweep, -3)}, and the remaining {round(short + reserve - 3 * usual_sweep, -3)} could come
      from your {employer_stock:dollars} of MSFT, with tax on just the gain. Leave the 401(k) alone.

      If you would rather not sell, renew and buy later. Before any offer, get preapproved and read the HOA's reserve
      study for special assessments.
