"""Reading a draft: each figure is lifted out, and the words left are read as a question.

prose       a draft's sentences, in the plainer words that the reader knows
figures     a written figure, and the values that would make it true
clauses     which figures belong together, and what each is: a level, a change, a part
questions   a clause as a question
context     what a clause takes from those before it
statements  a clause as a request
variations  the requests near it, one of which the writer may have meant
"""

from catalog.questions.drafts.figures import WrittenFigure
from catalog.questions.drafts.statements import Assertion, read_draft

__all__ = ["Assertion", "WrittenFigure", "read_draft"]
