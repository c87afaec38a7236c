"""What Pennybench serves over HTTP."""
