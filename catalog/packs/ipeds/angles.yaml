# The angles of an investigation, each of which gives one lead. The standard plan takes the
# `closing` ones that suit the subject, and fills up with the first of the others that do.
#
# by: the dimension to split by          without: filters to lift, if the subject has any of them
# sets: other changes to the query       analysis: the method to run on its rows
# unless: filters that make it idle      totals: true for counts and sums only, false for the rest
# caveat: shown if the data gives no warning of its own
# next: what to ask next, where {} is the group or college that leads

inflation:
  title: After inflation
  sets: {constant_dollars: true}
  caveat: The index is consumer prices, and what colleges buy may have risen more or less.
  next: Ask budget officers whether the money kept up with their costs.
nation:
  title: Nationwide
  without: [institution, state, region]
  caveat: The nation has a different mix of colleges, which alone can explain a gap.
  next: Ask local officials what sets them apart, or what they share with the rest.
peers:
  title: Beside its peers
  sets: {peers: true, change: null}
  caveat: Peers share its sector and Carnegie class, but not always its size or mission.
  next: Ask the college whom it compares itself with.
control:
  title: By control
  by: control
  unless: [institution, sector, community_college]
  caveat: A college that changed its control takes its figures from one group to another.
  next: Ask me “What’s the story at {} colleges?”
carnegie:
  title: By Carnegie class
  by: carnegie
  unless: [institution, community_college]
  caveat: A few large colleges can carry a whole class.
student_level:
  title: By student level
  by: student_level
race:
  title: By race
  by: race
  caveat: Race is self-reported, and a change in how many leave it unstated moves every group.
  next: Ask whether recruiting changed, or the way in which race is asked.
sex:
  title: By sex
  by: sex
region:
  title: By region
  by: region
  unless: [institution, state]
  caveat: &located Online students count where their college is, not where they live.
state:
  title: By state
  by: state
  unless: [institution]
  caveat: *located
enrollment:
  title: Enrollment alongside
  sets: {measures: [enrollment], change: percent, share: [], per: null, across: null}
  caveat: That they moved together does not show that either caused the other.
  next: Ask the college whether the change in its size played a part.

drivers:
  title: Drivers
  closing: true
  totals: true
  by: institution
  analysis: drivers
  caveat: Students or money moved between campuses look like a gain and a loss.
outliers:
  title: Outliers
  closing: true
  totals: true
  by: institution
  analysis: outliers
  caveat: A jump can be a change in how the college counts. Confirm it before printing.
  next: Ask {} whether it counted the same way in both years.
# Rates and averages do not add up, and swing most at small colleges.
rises:
  title: Biggest rises
  closing: true
  totals: false
  by: institution
  sets: {rank: {order: highest}, thresholds: &large [{measure: enrollment, at_least: 5000}]}
  caveat: &swings Even at a large college the figure can rest on few people, or on a new way of counting.
  next: Ask {} what changed, and whether it counted the same way in both years.
falls:
  title: Biggest falls
  closing: true
  totals: false
  by: institution
  sets: {rank: {order: lowest}, thresholds: *large}
  caveat: *swings
  next: Ask {} what changed, and whether it counted the same way in both years.
