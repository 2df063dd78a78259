# Kinds of institution that are read from the characteristics file (IC) of the figure's own year.

religion:
  title: Religious affiliation
  definition: >-
    As the institution reports it; only private nonprofits are asked. A denomination goes by NCES's
    label or code, and a family of them (baptist, lutheran, methodist, presbyterian) by its id.
  words: "{name} {}"
  directory:
    - table: ic
      column: relaffil
      codes:
        {catholic: 30, plain_baptist: 54, southern_baptist: 75, american_baptist: 52,
         other_baptist: [41, 45, 100, 104, 105], united_methodist: 71, other_methodist: [24, 51, 55, 64],
         lutheran: [22, 33, 39, 53, 67, 68], presbyterian: [60, 66, 81, 97, 103], episcopal: [50, 73],
         churches_of_christ: [48, 74], adventist: 95, nazarene: 59, quaker: 65, mennonite: [43, 69],
         latter_day_saints: 94, orthodox: [91, 92, 110], jewish: 80, muslim: 106, buddhist: 109,
         nondenominational: [42, 88, 108],
         other: [27, 28, 34, 35, 36, 37, 38, 40, 44, 47, 49, 57, 58, 61, 76, 77, 78, 79, 84, 87, 89, 93,
                 99, 101, 102, 107],
         none: -2}
  breakdown: [catholic, baptist, methodist, lutheran, presbyterian, episcopal, churches_of_christ,
              adventist, nazarene, quaker, mennonite, latter_day_saints, orthodox, jewish, muslim,
              buddhist, nondenominational, other, none]
  values:
    catholic: Roman Catholic
    baptist:
      label: Baptist, any kind
      name: Baptist
      parts: [plain_baptist, southern_baptist, american_baptist, other_baptist]
    plain_baptist: {label: "Baptist, no convention named", name: plain Baptist}
    southern_baptist: Southern Baptist
    american_baptist: American Baptist
    other_baptist: {label: Other Baptist, name: other Baptist}
    methodist: {label: "Methodist, any kind", name: Methodist, parts: [united_methodist, other_methodist]}
    united_methodist: United Methodist
    other_methodist: {label: Other Methodist, name: other Methodist}
    lutheran: Lutheran
    presbyterian: Presbyterian
    episcopal: Episcopal
    churches_of_christ: Churches of Christ
    adventist: Seventh-day Adventist
    nazarene: Nazarene
    quaker: Quaker
    mennonite: Mennonite
    latter_day_saints: {label: Latter-day Saints, name: Latter-day Saint}
    orthodox: {label: Orthodox Christian}
    jewish: Jewish
    muslim: Muslim
    buddhist: Buddhist
    nondenominational: {label: Nondenominational or interdenominational, name: nondenominational}
    other: {label: Other affiliation, words: "{} of other religious affiliations"}
    any:
      label: Religiously affiliated
      name: religiously affiliated
      parts: [catholic, baptist, methodist, lutheran, presbyterian, episcopal, churches_of_christ,
              adventist, nazarene, quaker, mennonite, latter_day_saints, orthodox, jewish, muslim,
              buddhist, nondenominational, other]
    none: {label: No religious affiliation, words: "{} with no religious affiliation"}

open_admission:
  title: Open admission
  directory: [{table: ic, column: openadmp, codes: {"yes": 1, "no": 2}}]
  values:
    "yes": {label: Open admission, words: "open-admission {}"}
    "no": {label: Not open admission, words: "{} without open admission"}

conference:
  title: Athletic conference
  definition: The conference of the institution's basketball teams in that year, by name or code.
  assumption: A college is in the conference of its basketball teams in the figure's own year.
  words: "{} in the {name}"
  directory: [{table: ic, column: confno2}]
