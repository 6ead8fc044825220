title: Gritty realism
about: A short rest takes a night, and a long rest takes a week.
extends: srd-2014
rests:
  short: { length: 8h, sleep: true, watch: 2h }
  long: { length: 7d, watch: unlimited }
