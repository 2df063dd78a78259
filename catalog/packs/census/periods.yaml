estimates: {words: "July {Y}"}
year_to_july: {words: "the year to July {Y}", label: "{Y-1}-{y}", reads: {span: 1}}
vintage: {words: "the {Y} estimates"}
one_year: {words: "{Y}"}
five_year: {words: "{Y-4}-{Y}", length: 5}
