"""Reads a message into a plan, or into the nearest plans to offer. It never answers on a guess.

scan                      words become phrases, by the vocabulary, the names and the periods
focus, senses, roles      which phrases are the question, and what each means where it stands
slots/, thread            each part of a request from those phrases, over the thread's last plan
search, building          every way through the choices, each with what it guessed and left out
doubts                    the words that a plan leaves unused, and why it may mean something else
guesses/                  more plans to offer, where the words are not a file's own headers
verdict                   one exact plan is answered; otherwise the nearest are offered
"""

from catalog.questions.directory import Entity
from catalog.questions.reader import Reader

__all__ = ["Entity", "Reader"]
