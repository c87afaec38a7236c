"""The public functions behind `import pennybench`. They call the same pipeline as the commands."""
