"""What any track may grade with: checks, a judge, and statistics on judges."""
