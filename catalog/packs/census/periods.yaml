estimates: {words: "July {Y}"}
one_year: {words: "{Y}"}
five_year: {words: "{Y-4}-{Y}", length: 5}
