"""Mistakes that are known without a repair: each a row of words, over the test that finds it.

A row is for what can be read off the page, for code that stopped, for unfinished work and for a
different idea. Any other mistake is told from the first difference, or as the rule that broke.
"""
