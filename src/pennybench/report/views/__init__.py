"""What each track adds to a report: its columns, tables, charts and the account of one answer."""
