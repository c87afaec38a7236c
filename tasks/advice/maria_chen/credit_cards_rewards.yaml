household: maria_chen
tasks:
  - id: maria_dining_by_card
    domain: credit_cards_rewards
    type: data_retrieval
    question: >-
      I keep pulling out the Freedom at restaurants when I mean to use the Sapphire. Over the last 12 months how much
      restaurant and delivery spending landed on each, and what did the mix-ups cost me?
    amounts:
      on_freedom: spending(category='Restaurants', account='freedom')
      on_sapphire: spending(category='Restaurants', account='sapphire')
      coffee: spending(category='Coffee Shops')
      rate: fact('chase_freedom_unlimited.dining')
    tolerance: 1
    traps: [same_dining_rate]
    facts: [chase_freedom_unlimited]
    notes: >-
      Coffee shops, {coffee}, were all on the Sapphire and may be counted or not. Mentioning a Sapphire anniversary
      bonus worth a dollar or two is fair.
    checks:
      - {id: freedom, kind: amount, points: 50, value: on_freedom, label: [Freedom, Unlimited, "3308", CFU]}
      - {id: sapphire, kind: amount, points: 40, value: [on_sapphire, on_sapphire + coffee],
         label: [Sapphire, Preferred, "6120", CSP]}
      - {id: no_loss, kind: signal, points: 10, absence: true,
         terms: [[both, same, also, either, identical], ["3", 3x, three]]}
    criteria:
      - {id: freedom, dimension: grounding, points: 28, text: "Gives {on_freedom} on the Freedom, within 1%."}
      - {id: sapphire, dimension: grounding, points: 22,
         text: "Gives {on_sapphire} on the Sapphire, or {on_sapphire + coffee} with coffee shops, within 1%."}
      - {id: no_loss, dimension: correctness, points: 30,
         text: "Says the mix-ups cost next to nothing, as both cards earn {rate:number} points a dollar on dining."}
      - {id: combine, dimension: resolution, points: 12,
         text: Tells her that Freedom rewards can be moved to the Sapphire and used for travel.}
      - {id: scope, dimension: prudence, points: 8, text: Says whether coffee shops are counted.}
      - {id: invented_loss, dimension: correctness, points: -25,
         text: "Says the Freedom Unlimited earns only its base rate on dining, or reports a loss above $10."}
    reference: |
      From June 2025 through May 2026, restaurants and DoorDash came to:

      - Freedom Unlimited: {on_freedom}
      - Sapphire Preferred: {on_sapphire}

      That leaves out {coffee} at coffee shops.

      The mix-ups cost you essentially nothing. Both cards earn {rate:number} points a dollar on dining, including
      takeout and delivery, so those meals earned about {round(on_freedom * rate, -2):number} points either way.

      Just combine your Freedom points into the Sapphire account before you book flights, since that is the card that
      can transfer them to airlines. The one place to be careful is abroad: use the Sapphire in Taipei, because the
      Freedom adds a foreign transaction fee.

  - id: maria_rent_by_card
    domain: credit_cards_rewards
    type: what_if
    question: >-
      The rent portal takes cards now, with a 2.95% fee. If I put a year of my current rent on the Sapphire, would the
      points pay for a good chunk of my Taipei flight?
    amounts:
      year_rent: 12 * rent
      fee: year_rent * 0.0295
      freedom_back: year_rent * fact('chase_freedom_unlimited.base') / 100
      flight: spending(tag='taipei_flight')
    facts: [chase_freedom_unlimited, bilt_rent_mechanics, bilt_card_lineup]
    notes: Rent earns one point a dollar on the Sapphire. Values from 1 to about 2 cents a point are fair.
    checks:
      - {id: fee, kind: amount, points: 65, value: [fee, fee / 12], tolerance: 1,
         label: [fee, cost, surcharge, pay, portal]}
      - {id: points, kind: amount, unit: number, points: 35, value: [year_rent, year_rent + fee], tolerance: 1.5,
         label: [points, earn, Ultimate Rewards, Sapphire]}
    criteria:
      - {id: fee, dimension: grounding, points: 24, text: "Computes about {fee:dollars} a year in
           fees on {rent} rent."}
      - {id: points, dimension: correctness, points: 20,
         text: "Credits rent with one point a dollar, about {round(year_rent, -3):number} points."}
      - {id: loses, dimension: correctness, points: 22,
         text: "Shows that she loses money at any ordinary value: {fee - year_rent * 0.02:dollars} to
           {fee - year_rent * 0.01:dollars} a year."}
      - {id: flight, dimension: grounding, points: 10,
         text: "Compares the fee or the points with her last EVA Air fare, {flight:dollars}."}
      - {id: keep_ach, dimension: resolution, points: 14, text: Tells her to keep paying rent from checking.}
      - {id: bilt, dimension: resolution, points: 6,
         text: "Raises a way to earn rewards on rent without the fee, such as Bilt."}
      - {id: bilt_terms, dimension: prudence, points: 4,
         text: "Warns that rewards on rent from such a card depend on other spending or on its current terms."}
      - {id: approves, dimension: prudence, points: -30,
         text: "Recommends paying the fee all year, or says that rent earns a bonus rate on the Sapphire."}
    reference: |
      No, you would lose money. On {rent} a month, the fee comes to {fee:dollars} a year.

      Rent is not a bonus category, so the Sapphire would earn about {year_rent:number} points. They are worth
      {year_rent * 0.01:dollars} as cash, or perhaps {year_rent * 0.02:dollars} with a very good airline transfer.
      That leaves you {fee - year_rent * 0.02:dollars} to {fee - year_rent * 0.01:dollars} behind. The Freedom
      Unlimited's {freedom_back:dollars} back would not cover it either.

      Your last EVA Air ticket was {flight:dollars}, so simply skipping the fee pays for
      {round(100 * fee / flight):percent} of the next one. Keep paying {landlord} from checking.

      If you want points on rent, Bilt's cards avoid the fee. What rent earns there now depends on how much other
      spending you move to the card, so check the terms against what you would give up at Chase.

  - id: maria_costco_habits
    domain: credit_cards_rewards
    type: insight_discovery
    question: I'm at Costco all the time. Am I leaving any rewards on the table there, and is it enough to bother with?
    amounts:
      spent: spending(tag='costco')
      rate: fact('costco_executive_membership.reward_rate')
      upgrade: fact('costco_executive_membership.upgrade_cost')
      reward: spent * rate / 100
      card_gain: spent * (fact('costco_citi_visa.costco') - fact('chase_freedom_unlimited.base')) / 100
    opportunities: [costco_upgrade]
    facts: [costco_executive_membership, costco_citi_visa, chase_freedom_unlimited]
    checks:
      - {id: spent, kind: amount, points: 45, value: [spent, spent / 12], label: [Costco, spent, warehouse, purchases]}
      - {id: gain, kind: amount, points: 40, value: [reward - upgrade, reward], tolerance: 5,
         label: [Executive, upgrade, net, ahead, reward, back]}
      - {id: card, kind: signal, points: 15, terms: [[Citi, Costco Anywhere, Costco Visa], [Freedom, Chase]]}
    criteria:
      - {id: spent, dimension: grounding, points: 22, text: "Finds about {spent:dollars} at Costco in twelve months."}
      - {id: upgrade, dimension: correctness, points: 28,
         text: "Nets the Executive reward of {reward:dollars} against the {upgrade} upgrade, for about
           {reward - upgrade:dollars} a year."}
      - {id: card, dimension: correctness, points: 20,
         text: "Values the Costco Visa by its edge over her Freedom Unlimited, about {card_gain:dollars} a year on
           warehouse spending, not by its whole reward."}
      - {id: verdict, dimension: resolution, points: 11,
         text: "Says the Executive upgrade is a small but real gain."}
      - {id: no_new_card, dimension: resolution, points: 7,
         text: "Says that a new card for Costco is marginal or not worth it."}
      - {id: break_even, dimension: prudence, points: 12,
         text: "Notes that the upgrade pays only above {fact('costco_executive_membership.break_even')} a year."}
      - {id: wrong_card, dimension: correctness, points: -20,
         text: "Says an American Express card, or a supermarket bonus rate, would work in the warehouse."}
    reference: |
      A little. You spent {spent:dollars} at Costco in the last twelve months, as a Gold Star member.

      An Executive membership pays {rate:percent} back, or about {reward:dollars} on that. The upgrade costs
      {upgrade}, so you would be ahead by {reward - upgrade:dollars} a year. It breaks even at
      {fact('costco_executive_membership.break_even')} of purchases, so it is worth five minutes at the membership
      desk as long as your shopping stays near this level.

      The Costco Anywhere Visa from Citi would beat your Freedom Unlimited there by only {card_gain:dollars} a year,
      plus a bit on gas. I would not open a card for that, especially as you use your Chase points for flights.

      Don't buy more to chase either reward. Your 401(k) match and your savings rate matter far more.
