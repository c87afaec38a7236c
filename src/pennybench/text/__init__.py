"""Reading and writing prose: passages, amounts, dates, quotes and JSON."""
