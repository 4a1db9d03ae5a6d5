# Typed answers and what each is read as. The cases are invented and model-labelled.
# The options of a choice are A Reject, B Fail to reject, C Accept, D Cannot tell.

# Plain numbers
- {typed: "0.5177", kind: probability, expect: 0.5177}
- {typed: ".25", kind: probability, expect: 0.25}
- {typed: "  0.25 ", kind: probability, expect: 0.25}
- {typed: "0.25.", kind: probability, expect: 0.25}
- {typed: "0", kind: probability, expect: 0}
- {typed: "1", kind: probability, expect: 1}
- {typed: "+1.96", kind: number, expect: 1.96}
- {typed: "-1.645", kind: number, expect: -1.645}
- {typed: "−1.645", kind: number, expect: -1.645}
- {typed: "–1.645", kind: number, expect: -1.645}
- {typed: "０．２５", kind: probability, expect: 0.25}
- {typed: "0.25\u200b", kind: probability, expect: 0.25}
- {typed: "010", kind: count, expect: 10}
- {typed: "12.0", kind: count, expect: 12}

# Fractions and percents
- {typed: "1/3", kind: probability, expect: 0.333333333333}
- {typed: "671 / 1296", kind: probability, expect: 0.51774691358}
- {typed: "½", kind: probability, expect: 0.5}
- {typed: "1 1/2", kind: number, expect: 1.5}
- {typed: "1½", kind: number, expect: 1.5}
- {typed: "3 out of 10", kind: probability, expect: 0.3}
- {typed: "1 in 36", kind: probability, expect: 0.027777777778}
- {typed: "\\frac{1}{6}", kind: probability, expect: 0.166666666667}
- {typed: "51%", kind: probability, expect: 0.51}
- {typed: "51,8\u00a0%", kind: probability, expect: 0.518}
- {typed: "0.5%", kind: probability, expect: 0.005}
- {typed: "51 percent", kind: probability, expect: 0.51}
- {typed: "51", kind: probability, expect: "ambiguous", cause: "above 1: probably a percent without its sign"}
- {typed: "1:30", kind: probability, expect: "ambiguous", cause: "odds (1/31) or a ratio (1/30)"}
- {typed: "1:30", kind: number, expect: "ambiguous", cause: "a time or a ratio"}

# Commas and grouping
- {typed: "0,25", kind: probability, expect: 0.25}
- {typed: "0,125", kind: probability, expect: 0.125}
- {typed: "12,5", kind: number, expect: 12.5}
- {typed: "1,234", kind: number, expect: "ambiguous", cause: "1234 or 1.234"}
- {typed: "1,234", kind: count, expect: 1234}
- {typed: "1.234", kind: number, expect: 1.234}
- {typed: "1.234", kind: count, expect: "ambiguous", cause: "1234 with a thousands dot, or not a whole number"}
- {typed: "1,234.5", kind: number, expect: 1234.5}
- {typed: "1.234,5", kind: number, expect: 1234.5}
- {typed: "2,598,960", kind: count, expect: 2598960}
- {typed: "2 598 960", kind: count, expect: 2598960}

# Scientific notation
- {typed: "1.2e-3", kind: probability, expect: 0.0012}
- {typed: "1.2E-03", kind: probability, expect: 0.0012}
- {typed: "1.2x10^-3", kind: probability, expect: 0.0012}
- {typed: "1.2 * 10^(-3)", kind: probability, expect: 0.0012}
- {typed: "1.2×10⁻³", kind: probability, expect: 0.0012}

# Labels, units and hedges
- {typed: "p = 0.3", kind: probability, expect: 0.3}
- {typed: "P(X>=2) = 0.264", kind: probability, expect: 0.264}
- {typed: "=1/3", kind: probability, expect: 0.333333333333}
- {typed: "~0.3", kind: probability, expect: 0.3}
- {typed: "≈ 0.3", kind: probability, expect: 0.3}
- {typed: "about 0.3", kind: probability, expect: 0.3}
- {typed: "1/6 = 0.1667", kind: probability, expect: 0.166666666667}
- {typed: "1/6 = 0.2667", kind: probability, expect: "ambiguous", cause: "the two sides disagree"}
- {typed: "0.333...", kind: probability, expect: 0.333}
- {typed: "12.5 cm", kind: number, expect: 12.5}
- {typed: "$1,250.50", kind: number, expect: 1250.5}
- {typed: "-$0.53", kind: number, expect: -0.53}
- {typed: "385 people", kind: count, expect: 385}
- {typed: "np.float64(0.25)", kind: probability, expect: 0.25}

# Arithmetic
- {typed: "1-(5/6)^4", kind: probability, expect: 0.51774691358}
- {typed: "1 - (5/6)**4", kind: probability, expect: 0.51774691358}
- {typed: "C(10,3)*.3^3*.7^7", kind: probability, expect: 0.266827932}
- {typed: "10C3", kind: count, expect: 120}
- {typed: "10 choose 3", kind: count, expect: 120}
- {typed: "5!/(2!3!)", kind: count, expect: 10}
- {typed: "3(0.5)(0.5)^2", kind: probability, expect: 0.375}
- {typed: "2.5/sqrt(25)", kind: number, expect: 0.5}
- {typed: "1-e^-2", kind: probability, expect: 0.864664716763}
- {typed: "-2^2", kind: number, expect: -4}
- {typed: "2^3^2", kind: number, expect: 512}

# No single finite value
- {typed: "", kind: number, expect: "unreadable", cause: "blank"}
- {typed: "idk", kind: number, expect: "unreadable", cause: "no number"}
- {typed: "nan", kind: number, expect: "unreadable", cause: "not finite"}
- {typed: "inf", kind: number, expect: "unreadable", cause: "not finite"}
- {typed: "1e999", kind: number, expect: "unreadable", cause: "too large"}
- {typed: "9^9^9", kind: number, expect: "unreadable", cause: "too large"}
- {typed: "1000000!", kind: count, expect: "unreadable", cause: "too large"}
- {typed: "1/0", kind: number, expect: "unreadable", cause: "division by zero"}
- {typed: "(-8)^0.5", kind: number, expect: "unreadable", cause: "not a real number"}
- {typed: "1-(5/6^4", kind: probability, expect: "unreadable", cause: "unclosed bracket"}
- {typed: "#DIV/0!", kind: number, expect: "unreadable", cause: "spreadsheet error"}
- {typed: "3-Jan", kind: probability, expect: "unreadable", cause: "a date: a spreadsheet probably rewrote a fraction"}
- {typed: "0.3 or 0.7", kind: probability, expect: "ambiguous", cause: "two answers"}
- {typed: "< 0.001", kind: probability, expect: "ambiguous", cause: "a bound, not a value"}

# Intervals
- {typed: "(0.481, 0.539)", kind: interval, expect: [0.481, 0.539]}
- {typed: "[0.481,0.539]", kind: interval, expect: [0.481, 0.539]}
- {typed: "(48.1%, 53.9%)", kind: interval, expect: [0.481, 0.539]}
- {typed: "0.51 +/- 0.03", kind: interval, expect: [0.48, 0.54]}
- {typed: "51% ± 3%", kind: interval, expect: [0.48, 0.54]}
- {typed: "-1.2 to 3.4", kind: interval, expect: [-1.2, 3.4]}
- {typed: "0.48-0.54", kind: interval, expect: [0.48, 0.54]}
- {typed: "[0,48; 0,54]", kind: interval, expect: [0.48, 0.54]}
- {typed: "0.48 < p < 0.54", kind: interval, expect: [0.48, 0.54]}
- {typed: "(0.54, 0.48)", kind: interval, expect: "ambiguous", cause: "the ends are reversed"}
- {typed: "(1,2,5)", kind: interval, expect: "ambiguous", cause: "1.2 to 5, or 1 to 2.5"}
- {typed: "0.51", kind: interval, expect: "unreadable", cause: "one number where two are needed"}
- {typed: "0.51 +/- 0.03", kind: probability, expect: "ambiguous", cause: "an interval where one value is needed"}

# Choices
- {typed: "b", kind: choice, expect: "B"}
- {typed: "(B)", kind: choice, expect: "B"}
- {typed: "B) Fail to reject", kind: choice, expect: "B"}
- {typed: "fail to reject", kind: choice, expect: "B"}
- {typed: "A or B", kind: choice, expect: "ambiguous", cause: "two options"}
- {typed: "E", kind: choice, expect: "unreadable", cause: "no such option"}
