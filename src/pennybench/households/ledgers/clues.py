"""What a row's type, category and description suggest. `kinds.py` weighs these against the structure."""

import re
from functools import lru_cache
from typing import NamedTuple

from pennybench.households.ledgers.rows import BankRow


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z])(?:{pattern})(?![a-z])")


_MOVE = r"transfers?|xfer|trnsfr|trsf|tfr|trf|xfr"
_PAYMENT = r"e?-?payments?|e?pmts?|pymts?|pymnt|pyment|auto ?pay|epay|directpay|bill ?pay|paymt"
_BROKERS = r"vanguard|fidelity|fid bkg|schwab|robinhood|e\W?trade|betterment|wealthfront|acorns|merrill"
_OWN_ACCOUNT = (
    r"savings?|sav|svgs?|checking|chk|chkg|ckg|dda|share|money market|mma|brokerage|ira|roth|hsa|cd|vault"
    rf"|acct|account|credit card|visa|mastercard|ally|marcus|sofi|{_BROKERS}|[x*.]{{2,}}\d+"
)
_ISSUERS = (
    r"amex|american express|discover|citi(?:bank|card)?|chase|capital ?one|barclay\w*|synchrony|syf|comenity"
    r"|apple ?card|bk of amer\w*|bank of america|wells fargo|wf|us ?bank|usaa|visa|mastercard|store ?card"
)

_TRANSFER_LABEL = re.compile(
    rf"(?:(?:internal|external|account|acct|bank|online|funds|standard|instant|savings|balance) )*(?:{_MOVE})"
    r"(?: (?:in|out|to|from|between|credit|debit)\b.*| ?[:/>&].*)?"
    r"|credit card payments?(?::.*)?|card payments|\[.+\]"
    r"|cash (?:in|out)|bank deposit to pp account|general (?:credit card |card )?(?:withdrawal|deposit)"
)
_VAGUE_CATEGORY = re.compile(
    r"|uncategori[sz]ed|category pending|none|n/a|other|misc\w*|general|unknown|debits?|credits?|deposits?"
    r"|withdrawals?|checks?|payments?(?:\W+(?:and )?credits?)?|financial|banking|savings?|investments?"
)
_INCOME_CATEGORY = _words(
    r"income|paychecks?|salary|wages?|payroll|bonus|interest|dividends?|pension|social security|benefits"
    r"|ready to assign|to be budgeted"
)
_PAY = _words(r"paychecks?|payroll|salary|dir(?:ect)? ?dep\w*|soc sec|pension")
_TAX_REFUND = _words(r"irs|treas|tax ?(?:ref|rfd)\w*|\w*taxrfd|taxation|dept of rev\w*|franchise tax|tax")
_INTEREST = _words(r"interest|dividends?")
_FEE = _words(r"(?<!no )fees?|(?:service|finance|interest|transfer) charged?|surcharge")
_REFUND = _words(
    r"refund\w*|return|returned|revers\w+|rebate|chargeback|credit voucher|(?:merchant|pos) credit|dda ref"
)
_REWARD = _words(r"cash ?back|rewards?|redemption|points|(?:statement|stmt) (?:credit|crdt)")
_BY_CARD = _words(r"purchase|sale|pos|debit card|check ?card|chkcard|dda pur")
_PURCHASE = _words(rf"{_BY_CARD.pattern}|atm")
_RENT = _words(r"rent|tuition")
_LOAN = _words(r"loans?|mortgage|mtg|auto fin\w*|auto carpay|lease|heloc")
_PERSON = _words(r"zelle|quickpay|venmo|cash ?app|paypal|apple cash|popmoney|western union|wise|remitly|xoom")
_CASH_OUT = _words(r"cash ?out|(?:venmo|paypal) (?:des:)?transfer|add(?:ed)? (?:funds|to balance)")
_MOVE_WORD = _words(_MOVE)
_PAYMENT_WORD = _words(rf"{_PAYMENT}|thank you")
_THANKS = re.compile(rf"(?:{_PAYMENT})\W*(?:received\W*)?thank|^directpay")
_CARD_WORD = _words(rf"{_PAYMENT}|{_ISSUERS}|{_OWN_ACCOUNT}|card|crd|received|ba|phone|by")
_INSURANCE = _words(r"ins|insurance|p&c")
_OWN_MOVE = re.compile(
    rf"\b(?:{_MOVE})\b.*(?<![a-z])(?:{_OWN_ACCOUNT})(?![a-z])|\b(?:{_OWN_ACCOUNT})\b.*\b(?:{_MOVE})\b"
    r"|\b(?:to|from)\b.{0,30}\b(?:savings|checking|brokerage|money market)\b(?! bank)"
    rf"|^transfer ?:|\b(?:internal|balance|overdraft(?: protection)?) (?:{_MOVE})\b|\bkeep the change\b"
    rf"|\b(?:{_BROKERS})\b.*\b(?:buy|invest\w*|moneyline|funds|contrib\w*)\b"
)
_FILLER = _words(
    rf"{_MOVE}|online|internet|mobile|web|home|banking|bank|funds|recurring|scheduled|automatic|auto|external"
    r"|to|from|in|out|on|ref|conf\w*|id|transaction|deposit|withdrawal|debit|credit|ach|electronic|x+"
)
_CARD_BILL = re.compile(
    rf"crcardpmt|ccpymt|cardmember serv|credit ?(?:card|crd) ?(?:{_PAYMENT})"
    rf"|\b(?:{_ISSUERS}|credit card|credit crd|crd|cc)\b.*\b(?:{_PAYMENT})\b"
    rf"|\b(?:{_PAYMENT})\b.*\b(?:{_ISSUERS}|credit card|crd|card ending)\b|payment\W+thank you"
)
_BANK = _words(rf"{_ISSUERS}|{_BROKERS}|ally|marcus|sofi|bank|credit union|f?cu|card|crd|savings|wire")
_BANKING = _words(
    rf"{_MOVE}|{_PAYMENT}|{_ISSUERS}|{_OWN_ACCOUNT}|bank|bk|credit union|f?cu|card|crd|deposit|withdrawal|ach"
    r"|online|wire|advance|contribution"
)
_ADJUSTMENT = _words(r"balance adjustments?|reconciliation")
_TRADE = _words(r"buy|sell|bought|sold|reinvest\w*|dividends?|interest|contributions?|market|gain|loss|match")


class Clues(NamedTuple):
    labelled_transfer: bool  # by the bank's own type or category
    categorized: bool  # the category says what was bought or earned
    income_category: bool
    own_move: bool  # the words name a move between the household's accounts
    says_transfer: bool  # the word is there, as it is in COUNTY TRANSFER STATION
    card_bill: bool  # on the side that pays
    pays_this_card: bool
    plain_payment: bool  # it names no merchant, unlike ATT BILL PAYMENT
    person: bool  # sent through Zelle or the like, which usually reaches someone else
    banking: bool  # names a bank, an account or a way of moving money, and so may be a leg of a transfer
    names_a_bank: bool
    purchase: bool
    by_card: bool
    fee: bool
    loan: bool
    refund: bool
    reward: bool
    pay: bool
    tax_refund: bool
    interest: bool
    adjustment: bool
    trade: bool


def clues_of(row: BankRow) -> Clues:
    source = row.source
    described = dict.fromkeys((row.merchant, source["Original Statement"], source["Description"]))
    return _clues(" ".join(filter(None, described)), source["Notes"], source["Type"], source["Category"])


def _names_nobody(name: str) -> bool:
    return not re.search(r"(?<!\w)[a-z]{2,}(?!\w)", _FILLER.sub("", name))


@lru_cache(maxsize=65536)
def _clues(described: str, memo: str, kind: str, category: str) -> Clues:
    name, memo, kind, category = (
        " ".join(text[:300].casefold().replace("_", " ").split())
        for text in (described, memo, kind, category)
    )
    # Credit unions put "Withdrawal" in the description and the rest in the memo. Other memos are a person's.
    if re.match(r"(?:withdrawal|deposit|ach|electronic|debit|credit)\b", name):
        name = f"{name} {memo}"
    text = f"{name} | {kind}"
    transfer_category = bool(_TRANSFER_LABEL.fullmatch(category)) or category in (
        "credit card",
        "credit cards",
    )
    purchase = bool(_PURCHASE.search(text) or _RENT.search(f"{name} {memo}"))
    refund, reward, loan = (bool(words.search(text)) for words in (_REFUND, _REWARD, _LOAN))
    says_transfer, person = bool(_MOVE_WORD.search(name)), bool(_PERSON.search(text))
    names_nobody = _names_nobody(name)
    own_move = bool(_OWN_MOVE.search(name) or (says_transfer and names_nobody))
    # Chase types a payment to its own card LOAN_PMT, so only the description can rule a card out.
    card_bill = bool(_CARD_BILL.search(name)) and not (
        purchase or person or _LOAN.search(name) or _INSURANCE.search(name)
    )
    cash_out = bool(_CASH_OUT.search(name))
    return Clues(
        labelled_transfer=transfer_category or bool(_TRANSFER_LABEL.fullmatch(kind)),
        categorized=not transfer_category and not _VAGUE_CATEGORY.fullmatch(category),
        income_category=bool(_INCOME_CATEGORY.search(category))
        and not re.search(r"tax|charge|fee|expense|loan|mortgage", category),
        own_move=cash_out or (own_move and not (purchase or person or loan)),
        says_transfer=says_transfer,
        card_bill=card_bill,
        pays_this_card=kind == "payment"
        or (
            bool(_PAYMENT_WORD.search(text) or "ach deposit" in name or category in ("payment", "payments"))
            and not (refund or reward or purchase or _FEE.search(text) or "protection" in name)
        ),
        plain_payment=kind == "payment"
        or bool(_THANKS.search(name))
        or (bool(_PAYMENT_WORD.search(name)) and _names_nobody(_CARD_WORD.sub("", name))),
        person=person and not cash_out,
        banking=bool(_BANKING.search(text)) or names_nobody,
        names_a_bank=bool(_BANK.search(name)) and not purchase,
        purchase=purchase,
        by_card=bool(_BY_CARD.search(text)),
        fee=bool(_FEE.search(text)),
        loan=(loan and not card_bill) or bool(_LOAN.search(category)),
        refund=refund or bool(_REFUND.search(category)),
        reward=reward,
        pay=bool(_PAY.search(f"{text} {category}")),
        tax_refund=bool(_TAX_REFUND.search(f"{name} {category}")),
        interest=bool(_INTEREST.search(text)) and not _FEE.search(text),
        adjustment=bool(_ADJUSTMENT.search(f"{name} {category}")),
        trade=bool(_TRADE.search(f"{text} {category}")),
    )
