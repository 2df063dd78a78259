# What the rules for free SQL know about the Census. The format is in docs/sql.md.

names: [geoid, name, place]

survey:
  level: level
  within: ": "
  medians: '^(?!margin of error).*\bmedian\b'
  margins: {'^(\w+\dp?)e$': '\1m', '^([a-z_]\w*)$': '\1_moe'}

averages: '\bmedian\b|\bmean\b|\bratio\b|per capita'

units:
  '^margin of error of the percent|^margin of error: .* rate\b': points
  '^percent|\brate\b': percent
  '(median|mean|per capita)[^:]*(income|earnings|rent|value)[^:]*$|\(dollars\)$': dollars
