"""Records, files, tables, expressions, statistics and errors."""
