"""The worksheet track: does a model catch a wrong number that it is handed?"""
