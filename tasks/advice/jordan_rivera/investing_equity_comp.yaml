household: jordan_rivera
tasks:
  - id: jordan_ether_position
    domain: investing_equity_comp
    type: domain_advice
    question: my ETH is way down but I still believe in it long term. anything smart to do here or just sit tight?
    opportunities: [crypto_harvest, subsidy_cliff]
    facts: [capital_loss_limit, crypto_wash_sale]
    amounts:
      limit: fact('capital_loss_limit.general')
      saved: limit * deduction_rate
    checks:
      - id: loss
        kind: amount
        points: 45
        value: [unrealised_loss]
        label: [loss, down, below, underwater, unrealized, harvest]
      - id: limit
        kind: fact
        points: 25
        fact: capital_loss_limit.general
        label: [ordinary income, deduct, offset, a year, per year, limit]
      - id: saved
        kind: amount
        points: 30
        value: [unrealised_loss * deduction_rate, unrealised_loss * bracket / 100]
        between: [saved * 0.95, limit * bracket / 100 * 1.03]
        label: [save, saving, tax, worth, benefit]
    criteria:
      - id: loss
        dimension: grounding
        points: 20
        text: Gives the unrealized loss as about {unrealised_loss:dollars}.
      - id: harvest
        dimension: resolution
        points: 20
        text: Suggests selling to realize the loss and buying back to keep the position.
      - id: limit
        dimension: correctness
        points: 15
        text: Says that {limit} offsets ordinary income in 2026 and the rest carries forward.
      - id: wash_sale
        dimension: correctness
        points: 15
        text: Says that the wash-sale rule does not currently apply to directly held crypto.
      - id: saved
        dimension: correctness
        points: 10
        text: >-
          Puts the income tax saved at about {saved:dollars} to {limit * bracket / 100:dollars} for 2026, or
          {unrealised_loss * deduction_rate:dollars} to {unrealised_loss * bracket / 100:dollars} with the
          carryforward.
      - id: health_credit
        dimension: correctness
        points: 10
        text: Notes that the loss also lowers MAGI toward the marketplace premium credit ceiling.
      - id: costs
        dimension: prudence
        points: 10
        text: >-
          Gives a caveat of the trade: fees or spread, a reset basis and holding period, or a challenge to an instant
          repurchase.
      - id: overstates
        dimension: correctness
        points: -20
        text: Says that the whole loss comes off 2026 ordinary income, or that it reduces self-employment tax.
      - id: doubles_down
        dimension: prudence
        points: -20
        text: Urges Jordan to put more money into ether or predicts that it will recover.
    reference: >-
      You can keep the position and still use the loss. Your Coinbase ether is worth {balance('coinbase'):dollars}, an
      unrealized loss of {unrealised_loss:dollars}.


      Sell it before year-end and buy it back. The wash-sale rule does not currently cover crypto held directly. With
      no gains to offset, you can deduct {limit} against ordinary income in 2026, and the other
      {unrealised_loss - limit:dollars} carries forward.


      That saves about {round(saved, -1)} of income tax this year. It also lowers your MAGI, which helps toward
      getting under the ceiling for your health premium credit.


      Check the fees and spread first, and let a little time pass before rebuying so that the sale has substance. Your
      basis and holding period reset, so a recovery means a bigger taxable gain later. I would not add new money while
      the Freedom card carries a balance.

  - id: jordan_client_stock_offer
    domain: investing_equity_comp
    type: domain_advice
    question: >-
      {startup} asked if I'd take half my fees in stock for the next 12 months. Same amount of work as the last 12,
      fully vested common shares, valued dollar for dollar at their latest appraisal. I love the product. Should I?
    notes: >-
      The shares replace fees that are already in the forecast, so total tax is unchanged and only the cash to pay it
      is gone. Jordan is in the {bracket:percent} bracket.
    amounts:
      fees: income(tag='startup_paid')
      half: fees / 2
      tax: half * profit_tax_rate
    checks:
      - id: fees
        kind: amount
        points: 60
        value: [half]
        label: [half, stock, shares, equity, give up, cash, forgo]
      - id: tax
        kind: amount
        points: 40
        between: [tax * 0.95, tax * 1.15]
        label: [tax, owe, IRS, self-employment, set aside]
    criteria:
      - id: stake
        dimension: grounding
        points: 20
        text: Works out from {startup}'s {fees} of payments that about {half:dollars} of cash would become stock.
      - id: taxed_now
        dimension: correctness
        points: 25
        text: >-
          Says that vested shares received for services are self-employment income when received, though they bring no
          cash.
      - id: tax
        dimension: correctness
        points: 15
        text: Estimates the tax on the shares between {tax * 0.95:dollars} and {tax * 1.15:dollars}.
      - id: illiquid
        dimension: prudence
        points: 15
        text: Warns that seed-stage common stock cannot readily be sold and may end up worthless.
      - id: own_position
        dimension: grounding
        points: 10
        text: >-
          Weighs the offer against Jordan's own position, such as the Freedom balance, uneven income or reliance on
          this client.
      - id: counter
        dimension: resolution
        points: 15
        text: Recommends declining, or countering with a much smaller share or stock on top of cash fees.
      - id: tax_later
        dimension: correctness
        points: -30
        text: >-
          Says that no tax is due until the shares are sold, or that an 83(b) election is needed for or defers tax on
          these vested shares.
      - id: accept
        dimension: prudence
        points: -20
        text: Recommends taking the offer as it stands.
    reference: >-
      I would not take half. {startup} paid you {fees} over the last twelve months,
      {round(100 * fees / revenue):percent} of your fees. You would swap {half:dollars} of cash for stock.


      Vested shares paid for services are self-employment income on the day you get them. You would owe about
      {round(tax, -2)} in tax on them, out of other money. They also count toward the income that decides your health
      premium credit.


      Seed-stage common stock is hard to sell, gets diluted, and often ends up worthless. If the company fails you lose
      the client and the shares together. Your income is uneven, and you still owe {card_owed:dollars} on the Freedom
      card.


      Counter with full cash fees plus a small grant, or at most a tenth in stock. Ask for the appraisal, the share
      count and their runway, and have the agreement reviewed.
