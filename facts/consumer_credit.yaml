facts:
- id: regulation_e
  label: Unauthorized debit card use and errors in electronic transfers
  basis: primary
  source: 12 CFR 1005.6, 1005.11; 15 USC 1693f
  checked_against: [consumerfinance.gov, frrsdigital.com, US Code mirror of 2021, cornerstoneleague.coop]
  parts:
    liability:
      rule: >-
        By law a lost debit card costs at most $50 if reported within two business days of noticing, then $500, with no
        limit on transfers made over 60 days after the statement was sent, though a bank may promise $0.
    dispute_window:
      rule: An error must be reported, orally or in writing, within 60 days of the statement.
    investigation:
      rule: >-
        The bank has 10 business days to decide (20 for a new account), or 45 days with provisional credit (90 in some
        cases).

- id: regulation_z
  label: Unauthorized credit card use and billing errors
  basis: primary
  source: 15 USC 1643(a), 1666(a); 12 CFR 1026.12, 1026.13
  checked_against: [US Code mirror of 2021]
  note: The statute was compared, and not the regulation.
  parts:
    liability:
      rule: By law unauthorized credit card use costs at most $50, and an issuer may promise $0.
    dispute_window:
      rule: >-
        Legal billing-error rights need written notice within 60 days of the statement, whatever a card network's
        chargeback window.
    resolution:
      rule: >-
        The issuer has 30 days to acknowledge and two billing cycles (at most 90 days) to resolve, and cannot collect
        the disputed sum meanwhile.

- id: deferred_interest
  label: Offers of no interest if paid in full
  basis: secondary
  source: CFPB guidance of 2017-06-08; 15 USC 1666c(b)
  checked_against: [learncra.com, US Code mirror of 2021]
  parts:
    retroactive:
      rule: >-
        Unlike a true 0% offer, any promotional balance left at the deadline triggers interest back to the purchase
        date.
    payment_allocation:
      rule: >-
        Unless the issuer agrees otherwise, payments above the minimum go to the highest-rate balance, but to the
        deferred one in its last two billing cycles.
      basis: primary
