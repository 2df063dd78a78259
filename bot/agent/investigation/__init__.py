"""Investigations: a plan from the server, run as a graph of steps, and a memo of what they found.

asking   which turns are investigations, or changes to one
graph    steps that run side by side, each seeing only what it depends on
leads    a result in a reporter's words
memo     the steps of a plan, and the memo that they make
model    a model's part: choosing angles and writing
turn     all of these in order

projection is the one analysis that can be asked for by itself.
"""
