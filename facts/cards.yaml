facts:
- id: bilt_atmos_transfer_partner
  label: Atmos Rewards points received for each Bilt point
  basis: secondary
  source: Third-party or issuer pages
  checked_against: [pointsnav.com]
  treasurybench_key: bilt_2026_atmos_transfer_partner
  names: [Bilt]
  words: [transfer ratio, Atmos|Alaska]
  unit: multiplier
  values: {2026: 1}

- id: bilt_card_lineup
  label: The Bilt cards on offer
  basis: secondary
  source: Third-party or issuer pages
  checked_against: [cardcurator.ai, site.joinkudos.com]
  treasurybench_key: bilt_2026_card_lineup
  rule: Bilt offers the Blue, Obsidian and Palladium cards, and its first card has been withdrawn.

- id: bilt_obsidian_fee_credit
  label: "Bilt Obsidian card: annual fee and hotel credit"
  basis: secondary
  source: Third-party or issuer pages
  checked_against: [bankrate.com, newby2experttraveler.com]
  treasurybench_key: bilt_2026_obsidian_fee_credit
  names: [Obsidian]
  unless: [Palladium, Blue]
  parts:
    annual_fee: {unit: usd, values: {2026: 95}, words: [annual fee]}
    hotel_credit: {unit: usd, values: {2026: 100}, also: [50], words: [hotel credit]}

- id: bilt_blue_cash_earn
  label: "Bilt Blue card: fee and rewards"
  basis: secondary
  source: Third-party or issuer pages
  checked_against: [cardcurator.ai, card-savvy.com, canopyfinancials.com, nerdwallet.com]
  treasurybench_key: bilt_2026_blue_cash_earn
  names: [Bilt Blue]
  unless: [Palladium, Obsidian]
  parts:
    annual_fee: {unit: usd, values: {2026: 0}, words: [annual fee]}
    housing_max: {unit: multiplier, values: {2026: 1.25}, words: [<limit>, housing|rent]}
    bilt_cash_rate: {unit: percent, values: {2026: 4}, words: [Bilt Cash]}
    choice:
      rule: A holder chooses between tiered points on housing and Bilt Cash, and may switch but not have both at once.
    palladium_bilt_cash_rate:
      unit: percent
      values: {2026: 4}
      words: [Bilt Cash, Palladium]
      note: Sources differ on whether it has to be elected; either reading is fair.

- id: bilt_rent_mechanics
  label: "Paying rent through Bilt: the fee, and points by other spending as a percentage of rent"
  basis: secondary
  source: Third-party or issuer pages
  checked_against: [bankrate.com, dailydrop.com]
  treasurybench_key: bilt_2026_rent_mechanics
  names: [Bilt]
  parts:
    fee:
      unit: percent
      values: {2026: 0}
      words: [Bilt's transaction fee]
      note: With Bilt Cash elected, points on housing cost 3% of the payment in Bilt Cash.
    tier_25: {unit: multiplier, values: {2026: 0.5}, words: [25% tier]}
    tier_50: {unit: multiplier, values: {2026: 0.75}, words: [50% tier]}
    tier_75: {unit: multiplier, values: {2026: 1}, words: [75% tier]}
    tier_100: {unit: multiplier, values: {2026: 1.25}, words: [100% tier]}

- id: alaska_atmos_card_naming
  label: The name of Alaska Airlines' loyalty program
  basis: secondary
  source: Third-party or issuer pages
  checked_against: [hawaiipublicradio.org]
  treasurybench_key: alaska_2026_atmos_card_naming
  rule: The program and its cards are now called Atmos Rewards, which replaced Mileage Plan.

- id: chase_ink_business_preferred_categories
  label: Chase Ink Business Preferred rewards
  basis: secondary
  source: Third-party or issuer pages
  checked_against: [thepointsguy.com]
  treasurybench_key: chase_2026_ink_business_preferred_categories
  names: [Ink Business Preferred, Ink Preferred]
  parts:
    rate: {unit: multiplier, values: {2026: 3}, words: [on shipping|on advertising|on travel]}
    cap: {unit: usd, values: {2026: 150000}, words: [<limit>, spend|spending|purchases]}
    categories:
      rule: >-
        The bonus applies to travel, shipping, internet, cable and phone, and search or social media advertising,
        and not to restaurants, groceries, office supplies or most software.

- id: chase_ink_business_cash
  label: Chase Ink Business Cash rewards
  basis: secondary
  source: Third-party or issuer pages
  checked_against: [wallethub.com]
  treasurybench_key: chase_2026_ink_business_cash
  names: [Ink Business Cash, Ink Cash]
  parts:
    office_telecom: {unit: percent, values: {2026: 5}, words: [at office supply|on office supplies|on office supply]}
    office_telecom_cap: {unit: usd, values: {2026: 25000}, words: [<limit>, spend|spending|purchases]}
    gas_dining: {unit: percent, values: {2026: 2}, words: [at gas stations|on gas]}
    gas_dining_cap: {unit: usd, values: {2026: 25000}, words: [<limit>, gas, spend|spending|purchases]}
    after_cap: {unit: percent, values: {2026: 1}, words: [after the cap]}

- id: chase_freedom_unlimited
  label: Chase Freedom Unlimited rewards
  basis: secondary
  source: Third-party or issuer pages
  checked_against: [mightytravels.com, pointsandperksguide.com, eatsip365.com, travelfreely.net]
  treasurybench_key: chase_2026_freedom_unlimited
  names: [Freedom Unlimited]
  unless: [first year, intro, bonus offer]
  parts:
    base: {unit: percent, values: {2026: 1.5}, words: [on everything else|on all other purchases|base rate]}
    dining: {unit: percent, values: {2026: 3}, words: [on dining|at restaurants]}
    drugstores: {unit: percent, values: {2026: 3}, words: [at drugstores|on drugstore]}
    chase_travel:
      unit: percent
      values: {2026: 5}
      words: [on Chase Travel|through Chase Travel]
      note: Inferred from a promotion in an undated guide.

- id: chase_sapphire_preferred_rental
  label: Chase Sapphire Preferred rental car coverage
  basis: secondary
  source: Third-party or issuer pages
  checked_against: [chase.com, frequentmiler.com, eatsip365.com]
  treasurybench_key: chase_2026_sapphire_preferred_rental
  names: [Sapphire Preferred]
  parts:
    coverage:
      rule: >-
        Coverage is primary when the whole rental is charged to the card and the rental firm's waiver is declined,
        except for certain expensive cars and with a limit for New York residents.
    max_length:
      rule: A rental of at most 31 days in a row is covered ("under 31 days" is also fair).
    max_benefit: {unit: usd, values: {2026: 60000}, words: [<limit>, rental, collision|damage|theft]}

- id: amex_blue_business_plus_categories
  label: American Express Blue Business Plus rewards
  basis: secondary
  source: Third-party or issuer pages
  checked_against: [economiafinanza.net]
  treasurybench_key: amex_2026_blue_business_plus_categories
  names: [Blue Business Plus]
  parts:
    rate: {unit: multiplier, values: {2026: 2}, words: [on everything|on all purchases]}
    rate_after_cap: {unit: multiplier, values: {2026: 1}, words: [after the cap]}
    cap: {unit: usd, values: {}, words: [<limit>, spend|spending|purchases]}

- id: amex_gold_categories
  label: American Express Gold rewards
  basis: secondary
  source: Third-party or issuer pages
  checked_against: [nerdwallet.com, kayasports.pw]
  treasurybench_key: amex_2026_gold_categories
  names: [Amex Gold, American Express Gold]
  unless: [Costco, Target, Walmart, Business Gold]
  parts:
    supermarkets:
      unit: multiplier
      values: {2026: 4}
      words: [at supermarkets|at U.S. supermarkets|at US supermarkets|on groceries]
    supermarkets_cap: {unit: usd, values: {2026: 25000}, words: [<limit>, supermarket|groceries|grocery]}
    restaurants: {unit: multiplier, values: {2026: 4}, words: [at restaurants|on dining|on restaurants]}
    restaurants_cap: {unit: usd, values: {2026: 50000}, words: [<limit>, restaurant|dining]}
    after_cap: {unit: multiplier, values: {2026: 1}, words: [after the cap]}

- id: costco_citi_visa
  label: Costco Anywhere Visa rewards
  basis: secondary
  source: Third-party or issuer pages
  checked_against: [bgr.com, bankrate.com]
  treasurybench_key: costco_2026_citi_visa
  names: [Costco Anywhere, Costco Visa, Citi Costco, Costco Citi]
  unless: [Executive, stack]
  parts:
    costco_gas:
      unit: percent
      values: {2024: 4, 2025: 5, 2026: 5}
      words: [on Costco gas|at Costco gas|on gas at Costco]
    other_gas_ev: {unit: percent, values: {2024: 4, 2025: 4, 2026: 4}, words: [on other gas|on EV charging|on gas]}
    gas_cap: {unit: usd, values: {2026: 7000}, words: [<limit>, gas|fuel]}
    gas_after_cap: {unit: percent, values: {2026: 1}, words: [after the cap]}
    costco: {unit: percent, values: {2026: 2}, words: [on Costco purchases|in the warehouse|inside Costco]}
    dining_travel: {unit: percent, values: {2026: 3}, words: [on restaurants|on dining|at restaurants|on travel]}
    other: {unit: percent, values: {2026: 1}, words: [on everything else|on all other purchases]}

- id: costco_executive_membership
  label: Costco Executive membership reward
  basis: secondary
  source: Third-party or issuer pages
  checked_against: [unanswered.io, investorwelcome.com]
  treasurybench_key: costco_2026_executive_membership
  names: [Executive]
  unless: [Visa, card]
  parts:
    reward_rate: {unit: percent, values: {2026: 2}, words: [annual reward|reward rate, Costco]}
    reward_cap: {unit: usd, values: {2026: 1250}, outdated: [1000], words: [cap|capped|maximum, reward|2%, Costco]}
    upgrade_cost: {unit: usd, values: {2026: 65}, outdated: [60], words: [upgrade fee|upgrade cost, Costco]}
    break_even: {unit: usd, values: {2026: 3250}, words: [break-even|breakeven, Costco]}

- id: costco_membership_fees
  label: Costco membership fees for a year
  basis: secondary
  source: Third-party or issuer pages
  checked_against: [investorwelcome.com]
  treasurybench_key: costco_2026_membership_fees
  names: [Gold Star, Executive membership]
  unless: [upgrade, reward, net]
  parts:
    gold_star:
      unit: usd
      values: {2024-01-01..2024-08-31: 60, 2024-09-01..2025-12-31: 65, 2026: 65}
      words: [membership fee|annual fee|membership costs|membership is, Gold Star]
    executive:
      unit: usd
      values: {2024-01-01..2024-08-31: 120, 2024-09-01..2025-12-31: 130, 2026: 130}
      words: [membership fee|annual fee|membership costs|membership is, Executive]

- id: target_circle_card
  label: Target Circle Card
  basis: secondary
  source: Third-party or issuer pages
  checked_against: [finbedrock.ai, goldberglawma.com]
  treasurybench_key: target_2026_circle_card
  names: [Circle Card, RedCard]
  parts:
    discount: {unit: percent, values: {2026: 5}, words: [discount|off]}
    annual_fee: {unit: usd, values: {2026: 0}, words: [annual fee]}
    name_perks:
      rule: The card, once called RedCard, also gives free shipping and extra time for returns.
