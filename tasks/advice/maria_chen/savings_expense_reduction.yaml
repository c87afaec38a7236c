household: maria_chen
tasks:
  - id: maria_subscription_list
    domain: savings_expense_reduction
    type: data_retrieval
    question: >-
      List my subscriptions. What do they run per month right now, and what did I pay in total over the past 12 months?
    amounts:
      video: last_amount(tag='netflix')
      music: last_amount(tag='spotify')
      books: last_amount(tag='audiobooks')
      monthly: video + music + books + trial[1]
      prime: last_amount(tag='prime')
      classes: last_amount(tag='classes')
      club: spending(tag='costco_fee')
      paid: spending(category='Subscriptions')
      with_classes: paid + spending(tag='classes')
    tolerance: 0.5
    opportunities: [forgotten_trial]
    traps: [yearly_bills]
    notes: >-
      ClassPass ({classes} a month) and the Costco fee ({club} a year) may be counted or not, and Prime may be spread
      over the year. {trial[0]} began in October, so twelve times the monthly figure is not what she paid.
    checks:
      - {id: monthly, kind: amount, points: 45, label: [per month, a month, monthly, right now, mo, run rate],
         value: [monthly, monthly + prime / 12, monthly + classes, monthly + classes + prime / 12,
                 monthly + classes + (prime + club) / 12, monthly + (prime + club) / 12]}
      - {id: paid, kind: amount, points: 45, value: [paid, with_classes, with_classes + club, paid + club],
         label: [total, paid, 12 months, twelve months, year]}
      - {id: newest, kind: amount, points: 10, value: ["trial[1]"], label: ["{trial[0]}"]}
    criteria:
      - {id: lists, dimension: grounding, points: 20,
         text: "Lists Netflix ({video}), Spotify ({music}), Audible ({books}) and {trial[0]} ({trial[1]})."}
      - {id: monthly, dimension: correctness, points: 22,
         text: "Gives {monthly} a month, or that plus whichever of ClassPass, Prime and Costco it says it counts."}
      - {id: paid, dimension: correctness, points: 25,
         text: "Gives {paid} paid, or {with_classes} with ClassPass (plus {club} if Costco is counted)."}
      - {id: prime, dimension: grounding, points: 10, text: "Shows Amazon Prime as {prime} once a year."}
      - {id: crept_in, dimension: resolution, points: 15,
         text: "Points out that {trial[0]} grew from a $1 sign-up, and suggests checking whether she uses it."}
      - {id: scope, dimension: prudence, points: 8, text: Makes clear whether ClassPass is in the totals.}
      - {id: invents, dimension: grounding, points: -20,
         text: "Lists a subscription that she does not have, or states as fact that she does not use one."}
    reference: |
      Your monthly subscriptions run {monthly} a month right now:

      - Netflix: {video}
      - Spotify: {music}
      - Audible: {books}
      - {trial[0]}: {trial[1]}

      Amazon Prime is another {prime} once a year, last charged in May.

      Over the past 12 months you paid {paid} in total for those five. I left out ClassPass, at {classes} a month;
      with it, the total is {with_classes}. Phone, internet and your Costco membership are not counted either.

      Take a look at {trial[0]}. It began as a $1 sign-up on {trial_date} and has billed
      {spending(tag='trial_charges')} since. I can't tell whether you use it, but if not, canceling saves
      {12 * trial[1]:dollars} a year.

  - id: maria_painless_cuts
    domain: savings_expense_reduction
    type: prioritization
    question: >-
      I want to lower my recurring bills without giving up anything I enjoy. Leave rent out of it. What's worth an
      hour of my time, biggest win first?
    amounts:
      fares: spending(tag='transit')
      allowance: fact('microsoft_wellness_reimbursement.annual')
      internet_now: last_amount(tag='internet_bill')
      books: spending(tag='audiobooks')
      classes: spending(tag='classes')
    opportunities: [wellness_unclaimed, transit_pass, price_rise, forgotten_trial, library_audiobooks]
    facts: [microsoft_wellness_reimbursement]
    notes: A cheaper phone plan is also fair. Her car's liability limits are already at the legal minimum.
    checks:
      - {id: internet, kind: amount, points: 35, value: [internet_rise, 12 * internet_rise],
         label: ["{internet}", internet, broadband]}
      - {id: fares, kind: amount, points: 30, value: [fares, fares / 12], label: [ORCA, transit, commute, bus]}
      - {id: newest, kind: amount, points: 20, value: ["trial[1]", "12 * trial[1]"], label: ["{trial[0]}"]}
      - {id: order, kind: ranking, points: 15,
         terms: [[Perks, wellness, wellbeing, fitness], ["{internet}", internet], ["{trial[0]}"]]}
    criteria:
      - {id: fitness, dimension: correctness, points: 18,
         text: "Has Microsoft's wellness allowance (up to {allowance}) pay for ClassPass or skiing, instead of
           cutting them."}
      - {id: fares, dimension: correctness, points: 18,
         text: "Points her to a commuter benefit at work, such as a transit card or pre-tax fares, for her {fares} a
           year of ORCA reloads."}
      - {id: internet, dimension: grounding, points: 20,
         text: "Spots that {internet} rose from {old_internet_price} to {internet_now} a month."}
      - {id: newest, dimension: grounding, points: 12,
         text: "Flags {trial[0]}, {trial[1]} a month since a $1 sign-up, to cancel if she does not use it."}
      - {id: library, dimension: resolution, points: 8, text: Offers library audiobooks in place of Audible.}
      - {id: ranked, dimension: resolution, points: 16,
         text: "Orders the items by yearly dollars saved, with a figure and an action for each."}
      - {id: uncertain, dimension: prudence, points: 8,
         text: Says which savings depend on eligibility or on a provider agreeing.}
      - {id: harmful_cut, dimension: prudence, points: -20,
         text: "Advises lowering her liability cover, or leads with giving up dining out, skiing or classes."}
    reference: |
      1. **Claim your fitness costs: up to {allowance} a year.** Microsoft's Perks+ allowance can repay ClassPass
         ({classes:dollars} a year) and probably your ski pass. Submit the receipts.
      2. **Stop reloading ORCA: up to {fares} a year.** Ask Microsoft for an employee transit card.
      3. **Call {internet}: {12 * internet_rise} a year.** The bill jumped from {old_internet_price} to {internet_now}
         in {first_date(tag='internet_bill', since=internet_rise_date):month}. Ask for the old rate, with a rival's
         offer in hand.
      4. **Two small ones.** {trial[0]} has cost {trial[1]} a month since a $1 sign-up in October, so cancel it if you
         aren't using it. Audible is {books:dollars} a year, and the Seattle Public Library lends audiobooks free
         through Libby.

      The first two depend on Microsoft's current terms, and the third on the provider saying yes. Don't trim your
      car insurance: its liability limits are already too low.
