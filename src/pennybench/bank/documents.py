"""The tools that give what is known in words: the profile, account terms, pay stubs and the inbox."""

import re

from pydantic import Field

from pennybench.bank.arguments import Arguments, Paged
from pennybench.bank.results import Fields, page_of
from pennybench.bank.state import Bank, BankDocument
from pennybench.base.errors import InputError


class DocumentSearch(Paged):
    query: str = Field(default="", description="Words to look for. Omit it to list every document.")


class DocumentId(Arguments):
    id: str = Field(description="A document's id, from search_documents or get_profile.")


def get_profile(bank: Bank, asked: Paged) -> Fields:
    notes = [document.text for document in bank.documents if document.kind == "note"]
    return {
        "name": bank.name,
        "today": bank.today,
        "records_since": bank.start,
        **page_of("notes", notes, asked, str),
        "pay_stubs": [{"id": one.id, "title": one.title} for one in bank.documents if one.kind == "pay stub"],
    }


def search_documents(bank: Bank, asked: DocumentSearch) -> Fields:
    """A document needs only one of the words. Those with more of them come first."""
    words = set(_words(asked.query))

    def hits(document: BankDocument) -> int:
        text = " ".join(_words(f"{document.kind} {document.sender} {document.title} {document.text}"))
        return sum(word in text for word in words)

    found = sorted((one for one in bank.documents if not words or hits(one)), key=hits, reverse=True)
    return page_of("documents", found, asked, _heading)


def _heading(document: BankDocument) -> Fields:
    return {
        "id": document.id,
        "kind": document.kind,
        "date": document.date,
        "from": document.sender,
        "title": document.title,
    }


def read_document(bank: Bank, asked: DocumentId) -> Fields:
    for document in bank.documents:
        if document.id == asked.id.strip():
            # Outside the inbox, a title only repeats the start of the text.
            return _heading(document) | {"title": document.date and document.title, "text": document.text}
    raise InputError("No document has that id. Call search_documents with no query to list the ids.")


def _words(text: str) -> list[str]:
    """Brackets are dropped, so that "401k" finds "401(k)"."""
    return re.findall(r"\w+", re.sub(r"[()]", "", text.casefold()))
