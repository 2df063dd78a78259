"""Reading a message against the thread before it.

replies   a message about the thread itself: a choice, "go back to...", "ignore..."
wording   what a follow-up's small words say
sequels   what else it changes, taking from earlier answers where it points at them (earlier)
doubts    when it is not clear how much of the last question it keeps
merging   its mentions take the place of the last question's (retiming)
resume    a model's request, as mentions to go on from
"""
