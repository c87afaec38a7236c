"""Whole-process timings against a loopback server. Run `make bench`; docs/speed.md gives the method."""
