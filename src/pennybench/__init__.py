"""Pennybench: can this AI be trusted with a household's money?"""
