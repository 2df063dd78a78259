# News prose, put in words that the reader knows. Each key is a regular expression of whole words,
# matched in order and without regard to case. Only words that cannot change a claim belong here.

rewrites:
  # Attribution
  ? >-
    (according to|based on|per)( (the|an?|new|newly|latest|most recent|federal|government|official|released|data|figures|statistics|records|numbers|analysis|survey|of|from|by|U\.S\.)(?!\w))+
  : ""
  ? >-
    (an? (new )?(analysis|review) of )?((the|new|newly released|latest|federal|government|official|U\.S\.) )*(data|figures|records|statistics|numbers) (shows?|showed|indicates?|says?|said|reveals?|finds?|found|reports?|reported)( that)?
  : ""
  # Connectives and emphasis
  ^\W*(but|and|yet|still|so|indeed|in fact|even so|then): ""
  ^now: currently
  (meanwhile|however|(by|in) (contrast|comparison)|for (example|instance|comparison)|all told|as a whole|taken together|collectively|also|alone|already|still|again|back(?= in)|sharply|significantly|substantially|markedly|further|slightly(?! (more|less|fewer|over|under|above|below))|steadily|modestly|steeply|dramatically|of (all|every|any) (kinds?|types?)|a (combined |grand )?total of): ""
  (that|the same|the) (year|fall|term|semester)(?! (of|before|after|earlier|20|19|semester|term)\w*)|(over|during|in) (that|the same) (period|span|time|stretch): ""
  (over|during|in) the (decade|period|span|(\w+ )?years)(?= (from|between|since)\b): ""
  (its|their|the)(?= (fall |fiscal )?\d{4}(-\d\d)? levels?\b)|(?<=\d\d )levels?: ""
  (the )?ranks of|the population of: the number of
  (?<!percentage )(?<!percent )rate of(?= (about |nearly |roughly |just )?[\d$]): rate was
  (a|one) year ago|year[- ]over[- ]year|(the|a) (year|fall) before: a year earlier
  as of|by(?= (the )?(fall|fiscal|20\d\d))|as recently as: in
  (the )?(nation|country)['’]s|america['’]s|(across|around) the (nation|country): U.S.
  of (whom|which): of them
  (?<=[%tn\d] )of them(?= (?!(\w+ed|were|are|was|is|took|got|had|have|went|came|in)\b)\w): of them were
  # Verbs that only link a subject to its figure
  (stood|stands?|sat|sits|came in|comes in|ended up|(was|were|is|are) (valued|put)) at|(came|comes?|amount(s|ed)?|add(s|ed) up|work(s|ed) out) to|reach(ed|es)|hit|totall?ed|totals|numbered|(was|is|were|are) worth|ran: was
  (was|were|is|are) home to|boast(s|ed)?|count(ed|s)|post(ed|s)|record(ed|s)|logged|tallied|registered|saw|h[eo]lds?|carried|maintained|report(ed|s)|experienced: had
  (ma[dk]es?|making) up|account(s|ed|ing)? for|represent(s|ed|ing)?|compris(e|es|ed|ing)|constitut(e|es|ed): were
  topped|tops|exceed(s|ed)|surpass(es|ed): was more than
  approached|neared: was nearly
