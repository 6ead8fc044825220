# Experience points for one character at each level, 1 to 20.

# 2014: the least that a fight of each difficulty is worth, after the group multiplier.
thresholds:
  easy: [25, 50, 75, 125, 250, 300, 350, 450, 550, 600, 800, 1000, 1100, 1250, 1400, 1600, 2000, 2100, 2400, 2800]
  medium:
    [50, 100, 150, 250, 500, 600, 750, 900, 1100, 1200, 1600, 2000, 2200, 2500, 2800, 3200, 3900, 4200, 4900, 5700]
  hard:
    [75, 150, 225, 375, 750, 900, 1100, 1400, 1600, 1900, 2400, 3000, 3400, 3800, 4300, 4800, 5900, 6300, 7300, 8500]
  deadly:
    [
      100,
      200,
      400,
      500,
      1100,
      1400,
      1700,
      2100,
      2400,
      2800,
      3600,
      4500,
      5100,
      5700,
      6400,
      7200,
      8800,
      9500,
      10900,
      12700,
    ]

# 2024: the most that a fight of each difficulty is worth.
budgets:
  low: [50, 100, 150, 250, 500, 600, 750, 1000, 1300, 1600, 1900, 2200, 2600, 2900, 3300, 3800, 4500, 5000, 5500, 6400]
  moderate:
    [75, 150, 225, 375, 750, 1000, 1300, 1700, 2000, 2300, 2900, 3700, 4200, 4900, 5400, 6100, 7200, 8700, 10700, 13200]
  high:
    [
      100,
      200,
      400,
      500,
      1100,
      1400,
      1700,
      2100,
      2600,
      3100,
      4100,
      4700,
      5400,
      6200,
      7800,
      9800,
      11700,
      14200,
      17200,
      22000,
    ]

# 2014: from so many monsters on, their experience is multiplied by so much.
multipliers:
  - { from: 1, times: 1 }
  - { from: 2, times: 1.5 }
  - { from: 3, times: 2 }
  - { from: 7, times: 2.5 }
  - { from: 11, times: 3 }
  - { from: 15, times: 4 }

# A small party takes the next multiplier up, and a large one the next down.
small_party: { at_most: 2, past_the_last: 5 }
large_party: { at_least: 6, before_the_first: 0.5 }
