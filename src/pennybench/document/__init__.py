"""Tables and charts, and how they are printed."""
