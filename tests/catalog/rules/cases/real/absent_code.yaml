refused:
  an award level that was split in 2020: select ctotalt from c2021_a where awlevel in (1, 2, 4)
  a subtotal that only the dictionary has: select ctotalt from c2021_a where cipcode = '14'
clean:
  a field as a number: select ctotalt from c2021_a where cipcode = 11.0101
