# The files of this folder make one table. docs/facts.md describes them.
format_version: 1
whole: true
as_of: 2026-05-31
