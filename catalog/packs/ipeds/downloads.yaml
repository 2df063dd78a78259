# The tables that `factdesk ingest ipeds` downloads, and the years in which NCES has each.
# For 2021, {year} is 2021 and {span} is 2021 too (2020-21); for 2023, {span} is 2223.

HD{year}: {}
FLAGS{year}: {since: 2004}
IC{year}: {}
IC{year}_AY: {until: 2023}
COST1_{year}: {since: 2024}
COST2_{year}: {since: 2024}
ADM{year}: {since: 2014}
EF{year}A: {}
EF{year}A_DIST: {since: 2012}
EF{year}B: {}
EF{year}C: {}
EF{year}D: {}
EFFY{year}: {}
EFIA{year}: {}
C{year}_A: {}
C{year}_B: {since: 2012}
C{year}_C: {since: 2012}
GR{year}: {}
GR{year}_L2: {}
GR{year}_PELL_SSL: {since: 2016}
OM{year}: {since: 2015}
SFA{span}: {}
F{span}_F1A: {}
F{span}_F2: {}
F{span}_F3: {}
EAP{year}: {}
S{year}_IS: {since: 2012}
S{year}_OC: {since: 2012}
S{year}_SIS: {since: 2012}
SAL{year}_IS: {since: 2012}
