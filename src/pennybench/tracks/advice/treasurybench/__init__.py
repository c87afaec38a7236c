"""Reading TreasuryBench's published runs."""
