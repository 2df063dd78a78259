"""What the figures of free SQL mean, in a pack's terms. A plan knows this; SQL must be followed.

places      a pack read backwards: the measure that a column holds, the values that codes stand for
sense       what is known of a value so far, and its words
setting     what one query's values are read against
conditions  what one test says, by its shape alone
narrowing   the tests that a value's rows passed, as filters, periods and conditions
tracing     a value, from the stored columns up through its aggregates
arithmetic  what it is to divide, subtract or scale such values
columns     a result's columns, with their roles, meanings, units and titles
"""

from mcp_server.sql.meaning.columns import with_meanings

__all__ = ["with_meanings"]
