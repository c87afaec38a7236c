"""Households: their ledgers, the measures over them, and their export."""
