openintro:
  title: OpenIntro Statistics, 4th edition
  other_names: [oi, openintrostatistics]
  conventions: {}
  quizzes: {}
