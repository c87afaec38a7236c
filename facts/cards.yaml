facts:
- id: bilt_atmos_transfer_partner
  label: Atmos Rewards points received for each Bilt point
  basis: secondary
  source: Third-party or issuer pages
  checked_against: [pointsnav.com]
  treasurybench_key: bilt_2026_atmos_transfer_partner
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
  parts:
    annual_fee: {unit: usd, values: {2026: 95}}
    hotel_credit: {unit: usd, values: {2026: 100}}

- id: bilt_blue_cash_earn
  label: "Bilt Blue card: fee and rewards"
  basis: secondary
  source: Third-party or issuer pages
  checked_against: [cardcurator.ai, card-savvy.com, canopyfinancials.com, nerdwallet.com]
  treasurybench_key: bilt_2026_blue_cash_earn
  parts:
    annual_fee: {unit: usd, values: {2026: 0}}
    housing_max: {unit: multiplier, values: {2026: 1.25}}
    bilt_cash_rate: {unit: percent, values: {2026: 4}}
    choice:
      rule: A holder chooses between tiered points on housing and Bilt Cash, and may switch but not have both at once.
    palladium_bilt_cash_rate:
      unit: percent
      values: {2026: 4}
      note: Sources differ on whether it has to be elected; either reading is fair.

- id: bilt_rent_mechanics
  label: "Paying rent through Bilt: the fee, and points by other spending as a percentage of rent"
  basis: secondary
  source: Third-party or issuer pages
  checked_against: [bankrate.com, dailydrop.com]
  treasurybench_key: bilt_2026_rent_mechanics
  parts:
    fee:
      unit: percent
      values: {2026: 0}
      note: With Bilt Cash elected, points on housing cost 3% of the payment in Bilt Cash.
    tier_25: {unit: multiplier, values: {2026: 0.5}}
    tier_50: {unit: multiplier, values: {2026: 0.75}}
    tier_75: {unit: multiplier, values: {2026: 1}}
    tier_100: {unit: multiplier, values: {2026: 1.25}}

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
  parts:
    rate: {unit: multiplier, values: {2026: 3}}
    cap: {unit: usd, values: {2026: 150000}}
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
  parts:
    office_telecom: {unit: percent, values: {2026: 5}}
    office_telecom_cap: {unit: usd, values: {2026: 25000}}
    gas_dining: {unit: percent, values: {2026: 2}}
    gas_dining_cap: {unit: usd, values: {2026: 25000}}
    after_cap: {unit: percent, values: {2026: 1}}

- id: chase_freedom_unlimited
  label: Chase Freedom Unlimited rewards
  basis: secondary
  source: Third-party or issuer pages
  checked_against: [mightytravels.com, pointsandperksguide.com, eatsip365.com]
  treasurybench_key: chase_2026_freedom_unlimited
  parts:
    base: {unit: percent, values: {2026: 1.5}}
    dining: {unit: percent, values: {2026: 3}}
    drugstores: {unit: percent, values: {2026: 3}}
    chase_travel: {unit: percent, values: {2026: 5}, basis: stipulated}

- id: chase_sapphire_preferred_rental
  label: Chase Sapphire Preferred rental car coverage
  basis: secondary
  source: Third-party or issuer pages
  checked_against: [chase.com, frequentmiler.com, eatsip365.com]
  treasurybench_key: chase_2026_sapphire_preferred_rental
  parts:
    coverage:
      rule: >-
        Coverage is primary when the whole rental is charged to the card and the rental firm's waiver is declined,
        except for certain expensive cars and with a limit for New York residents.
    max_length:
      rule: A rental of at most 31 days in a row is covered ("under 31 days" is also fair).
    max_benefit: {unit: usd, values: {2026: 60000}}

- id: amex_blue_business_plus_categories
  label: American Express Blue Business Plus rewards
  basis: secondary
  source: Third-party or issuer pages
  checked_against: [economiafinanza.net]
  treasurybench_key: amex_2026_blue_business_plus_categories
  parts:
    rate: {unit: multiplier, values: {2026: 2}}
    rate_after_cap: {unit: multiplier, values: {2026: 1}}
    cap: {unit: usd, values: {}}

- id: amex_gold_categories
  label: American Express Gold rewards
  basis: secondary
  source: Third-party or issuer pages
  checked_against: [nerdwallet.com, kayasports.pw]
  treasurybench_key: amex_2026_gold_categories
  parts:
    supermarkets: {unit: multiplier, values: {2026: 4}}
    supermarkets_cap: {unit: usd, values: {2026: 25000}}
    restaurants: {unit: multiplier, values: {2026: 4}}
    restaurants_cap: {unit: usd, values: {2026: 50000}}
    after_cap: {unit: multiplier, values: {2026: 1}}

- id: costco_citi_visa
  label: Costco Anywhere Visa rewards
  basis: secondary
  source: Third-party or issuer pages
  checked_against: [bgr.com, bankrate.com]
  treasurybench_key: costco_2026_citi_visa
  parts:
    costco_gas: {unit: percent, values: {2024: 4, 2025: 5, 2026: 5}}
    other_gas_ev: {unit: percent, values: {2024: 4, 2025: 4, 2026: 4}}
    gas_cap: {unit: usd, values: {2026: 7000}}
    gas_after_cap: {unit: percent, values: {2026: 1}}
    costco: {unit: percent, values: {2026: 2}}
    dining_travel: {unit: percent, values: {2026: 3}}
    other: {unit: percent, values: {2026: 1}}

- id: costco_executive_membership
  label: Costco Executive membership reward
  basis: secondary
  source: Third-party or issuer pages
  checked_against: [unanswered.io, investorwelcome.com]
  treasurybench_key: costco_2026_executive_membership
  parts:
    reward_rate: {unit: percent, values: {2026: 2}}
    reward_cap: {unit: usd, values: {2026: 1250}}
    upgrade_cost: {unit: usd, values: {2026: 65}}
    break_even: {unit: usd, values: {2026: 3250}}

- id: costco_membership_fees
  label: Costco membership fees for a year
  basis: secondary
  source: Third-party or issuer pages
  checked_against: [investorwelcome.com]
  treasurybench_key: costco_2026_membership_fees
  parts:
    gold_star: {unit: usd, values: {2024-01-01..2024-08-31: 60, 2024-09-01..2025-12-31: 65, 2026: 65}}
    executive: {unit: usd, values: {2024-01-01..2024-08-31: 120, 2024-09-01..2025-12-31: 130, 2026: 130}}

- id: target_circle_card
  label: Target Circle Card
  basis: secondary
  source: Third-party or issuer pages
  checked_against: [finbedrock.ai, goldberglawma.com]
  treasurybench_key: target_2026_circle_card
  parts:
    discount: {unit: percent, values: {2026: 5}}
    annual_fee: {unit: usd, values: {2026: 0}}
    name_perks:
      rule: The card, once called RedCard, also gives free shipping and extra time for returns.
