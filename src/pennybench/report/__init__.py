"""Statistics, leaderboards, comparisons and the HTML report."""
