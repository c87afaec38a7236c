"""Reading the files that banks export. `reading.py` runs the steps in order."""
