"""Reading TreasuryBench's published runs, and scoring them as it did."""
