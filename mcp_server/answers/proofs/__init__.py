"""Proofreading: a second model reads a writer's words, and code rules on what it says they claim.

proof   the copy as it would print, beside all that is true of its figures
marks   the verdict on a proofreader's marks
"""
