"""How the scanner reads: passages, then tokens, then the words around each amount."""
