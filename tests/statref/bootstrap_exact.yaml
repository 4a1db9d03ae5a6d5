# Exact bootstrap laws of the median, computed apart from statref in rational arithmetic, and the
# regions for r replicates at a false-reject rate of 1e-4. lower and upper are the ends of a 95%
# percentile interval. The chinstrap flipper lengths are from the Palmer penguins data (CC0),
# collected by Kristen Gorman and Palmer Station LTER.
samples:
- id: attendance
  data: [12, 10, 9, 8, 10, 11, 12, 7, 5, 10]
  sample_median: 10.0
  mean: 9.73165048
  se: 0.7732545402
  fourth_central_moment: 1.784811721
  quantiles: {'0.025': 8.0, '0.05': 8.0, '0.95': 11.0, '0.975': 11.0}
  pmf:
    denominator: 10000000000
    values: [5.0, 6.0, 6.5, 7.0, 7.5, 8.0, 8.5, 9.0, 9.5, 10.0, 10.5, 11.0, 11.5, 12.0]
    counts: [1469026, 6622812, 4022172, 57877798, 126585648, 351689890, 539052192, 1038066994, 1494054072,
      4934283750, 845511660, 408360658, 128709504, 63693824]
  lower_median_convention: {mean: 9.500489922, se: 0.9081712634}
  bootstrap_of_the_mean: {mean: 9.4, se: 0.66633325}
  regions:
    r1000:
      mean_chernoff: [9.62068433, 9.838539577]
      se_chernoff: [0.6554322785, 0.8865267343]
      lower: [7.5, 8.0]
      upper: [11.0, 11.5]
    r10000:
      mean_chernoff: [9.697028648, 9.765862511]
      se_chernoff: [0.7380141041, 0.8080700718]
      lower: [7.5, 8.0]
      upper: [11.0, 11.5]
- id: odd-distinct
  data: [3, 7, 8, 12, 13, 14, 18, 21, 30]
  sample_median: 13.0
  mean: 13.06799297
  se: 3.101047513
  fourth_central_moment: 431.4243251
  quantiles: {'0.025': 7.0, '0.05': 8.0, '0.95': 18.0, '0.975': 21.0}
  pmf:
    denominator: 387420489
    values: [3.0, 7.0, 8.0, 12.0, 13.0, 14.0, 18.0, 21.0, 30.0]
    counts: [561481, 11205751, 44349001, 85488631, 104210761, 85488631, 44349001, 11205751, 561481]
  bootstrap_of_the_mean: {mean: 14.0, se: 2.562791688}
  regions:
    r1000:
      mean_chernoff: [12.63527064, 13.50916904]
      se_chernoff: [2.656941715, 3.553319284]
      lower: [7.0, 8.0]
      upper: [18.0, 21.0]
    r10000:
      mean_chernoff: [12.93038575, 13.20644294]
      se_chernoff: [2.966895548, 3.236488212]
      lower: [7.0, 8.0]
      upper: [18.0, 21.0]
- id: odd-ties
  data: [1, 2, 2, 2, 3, 3, 5, 5, 8, 8, 9]
  sample_median: 3.0
  mean: 3.738255402
  se: 1.490257298
  fourth_central_moment: 19.52932108
  quantiles: {'0.025': 2.0, '0.05': 2.0, '0.95': 8.0, '0.975': 8.0}
  pmf:
    denominator: 285311670611
    values: [1.0, 2.0, 3.0, 5.0, 8.0, 9.0]
    counts: [49670611, 49237046829, 127997031296, 93406669952, 14571581312, 49670611]
  bootstrap_of_the_mean: {mean: 4.363636364, se: 0.8158829043}
  regions:
    r1000:
      mean_chernoff: [3.533886185, 3.953158028]
      se_chernoff: [1.292316165, 1.675129475]
      lower: [2.0, 2.0]
      upper: [5.0, 8.0]
    r10000:
      mean_chernoff: [3.672461591, 3.805103228]
      se_chernoff: [1.431406907, 1.54782532]
      lower: [2.0, 2.0]
      upper: [8.0, 8.0]
- id: even-outlier
  data: [4, 6, 7, 9, 11, 14, 15, 120]
  sample_median: 10.0
  mean: 10.88563156
  se: 7.227869819
  fourth_central_moment: 271871.09
  quantiles: {'0.025': 6.0, '0.05': 6.5, '0.95': 14.5, '0.975': 15.0}
  pmf:
    denominator: 16777216
    values: [4.0, 5.0, 5.5, 6.0, 6.5, 7.0, 7.5, 8.0, 8.5, 9.0, 9.5, 10.0, 10.5, 11.0, 11.5, 12.0,
      12.5, 13.0, 14.0, 14.5, 15.0, 62.0, 63.0, 63.5, 64.5, 65.5, 67.0, 67.5, 120.0]
    counts: [20637, 77350, 46970, 359997, 730380, 1095837, 399700, 1678950, 183750, 2498077, 1050,
      2212000, 311500, 1765527, 796250, 183750, 1678950, 387450, 1095837, 704550, 359997, 70, 1050,
      4550, 12250, 25830, 46970, 77350, 20637]
  lower_median_convention: {mean: 9.461667061, se: 4.656257023}
  bootstrap_of_the_mean: {mean: 23.25, se: 12.99008035}
  regions:
    r1000:
      mean_chernoff: [10.08082087, 12.10682059]
      se_chernoff: [2.297757637, 12.33819607]
      lower: [6.0, 6.5]
      upper: [14.5, 65.5]
    r10000:
      mean_chernoff: [10.58517644, 11.22815817]
      se_chernoff: [5.640714445, 8.84006308]
      lower: [6.0, 6.5]
      upper: [15.0, 15.0]
- id: chinstrap-flipper
  data: [192, 196, 193, 188, 197, 198, 178, 197, 195, 198, 193, 194, 185, 201, 190, 201, 197, 181,
    190, 195, 181, 191, 187, 193, 195, 197, 200, 200, 191, 205, 187, 201, 187, 203, 195, 199, 195,
    210, 192, 205, 210, 187, 196, 196, 196, 201, 190, 212, 187, 198, 199, 201, 193, 203, 187, 197,
    191, 203, 202, 194, 206, 189, 195, 207, 202, 193, 210, 198]
  sample_median: 196.0
  mean: 195.7985778
  se: 0.90853632
  fourth_central_moment: 2.202857778
  quantiles: {'0.025': 194.0, '0.05': 194.5, '0.95': 197.0, '0.975': 197.5}
  lower_median_convention: {mean: 195.6920219, se: 0.9306637545}
  bootstrap_of_the_mean: {mean: 195.8235294, se: 0.85848633}
  regions:
    r1000:
      mean_chernoff: [195.6707293, 195.9265086]
      se_chernoff: [0.8033252784, 1.008326113]
      lower: [193.5, 194.5]
      upper: [197.0, 198.0]
    r10000:
      mean_chernoff: [195.758147, 195.8390174]
      se_chernoff: [0.8773419382, 0.9391747211]
      lower: [194.0, 194.0]
      upper: [197.0, 197.5]
p_value_regions:
- p: 0.001
  r: 1000
  counts: [0, 7]
  accept: [0.0, 0.007992007992]
  false_reject_of_counts: 1.003187061e-05
- p: 0.001
  r: 10000
  counts: [1, 24]
  accept: [0.0001, 0.002499750025]
  false_reject_of_counts: 9.161256607e-05
- p: 0.01
  r: 1000
  counts: [1, 24]
  accept: [0.001, 0.02497502498]
  false_reject_of_counts: 8.520045586e-05
- p: 0.01
  r: 10000
  counts: [64, 141]
  accept: [0.0064, 0.01419858014]
  false_reject_of_counts: 8.587905341e-05
- p: 0.05
  r: 1000
  counts: [25, 79]
  accept: [0.025, 0.07992007992]
  false_reject_of_counts: 5.891062234e-05
- p: 0.05
  r: 10000
  counts: [417, 587]
  accept: [0.0417, 0.05879412059]
  false_reject_of_counts: 8.658564097e-05
- p: 0.2
  r: 1000
  counts: [152, 251]
  accept: [0.152, 0.2517482517]
  false_reject_of_counts: 7.502357162e-05
- p: 0.2
  r: 10000
  counts: [1846, 2157]
  accept: [0.1846, 0.2157784222]
  false_reject_of_counts: 9.594401595e-05
- p: 0.5
  r: 1000
  counts: [439, 561]
  accept: [0.439, 0.5614385614]
  false_reject_of_counts: 9.852074795e-05
- p: 0.5
  r: 10000
  counts: [4805, 5195]
  accept: [0.4805, 0.5195480452]
  false_reject_of_counts: 9.211829916e-05
stress_case:
  data: [1.1, 3.1, 6.9, 7.5, 8.7, 9.7, 11.8, 13.3, 20.4, 20.5, 22.5, 22.8, 35.8, 101.1]
  r: 1000
  se: 4.41207017
  se_moment: [4.039442605, 4.755589324]
  se_chernoff: [4.014989969, 5.674854949]
