"""What a pack declares, set against the tables that are loaded.

pack, dimensions, periods, dates   what a data set's figures mean, and when they are of
model, values, entities            looking those up by the names that a caller gives
slices, extracts                   a narrowed measure, and where a table holds it
sql, scope, codes, inflation       the pieces of SQL that reading it takes
"""
