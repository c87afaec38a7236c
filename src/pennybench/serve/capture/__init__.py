"""Capturing a product's answers by hand."""
