"""How far a judge can be relied on."""
