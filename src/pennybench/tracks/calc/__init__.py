"""The calc track: given the whole rule, can a model execute it?"""
