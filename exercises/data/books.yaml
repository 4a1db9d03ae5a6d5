# The ready quizzes that `statquiz init --book NAME` writes. A quiz is `about` those chapters or
# sections of its book. The first value of a convention is the book's own.
openintro:
  title: OpenIntro Statistics, 4th edition
  short_title: OpenIntro
  conventions:
    two_sample_df: [conservative, welch, pooled]
  quizzes:
    chapter07:
      title: 'Chapter 7: Inference for numerical data'
      about: [7]
      questions: [anova-table]
