# Any line of a loaded table. Its code begins with the kinds of figure that it has.

line_share:
  <<: &line {always_by: [line], aggregate: mean, single: "That figure is given for each place, and cannot be pooled. Ask for each place's own."}
  title: Share on a line of a table
  definition: For any subject with no measure of its own. Filter by `line`, with a code from search that begins line_counted or line_share.
  subject: share {who}
  unit: percent
  sources: [{table: lines, value: share_value, margin: share_value_moe, rows: {line: lines}}]

line_count:
  title: Count on a line of a table
  definition: Filter by `line`, with a code from search that begins line_counted or line_count.
  subject: number {who}
  always_by: [line]
  sources: [{table: lines, value: count_value, margin: count_value_moe, rows: {line: lines}}]

line_dollars:
  <<: *line
  title: Dollars on a line of a table
  definition: Filter by `line`, with a code from search that begins line_dollars.
  subject: amount {who}
  unit: dollars
  constant_dollars: true
  sources: [{table: lines, value: dollars_value, margin: dollars_value_moe, bound: bound, rows: {line: lines}}]

line_average:
  <<: *line
  title: Average or ratio on a line of a table
  definition: Filter by `line`, with a code from search that begins line_average.
  subject: figure {who}
  sources: [{table: lines, value: average_value, margin: average_value_moe, bound: bound, rows: {line: lines}}]
