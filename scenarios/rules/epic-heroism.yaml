title: Epic heroism
about: A short rest takes five minutes, and a long rest takes an hour, as often as there is time.
extends: srd-2014
rests:
  short: { length: 5m }
  long: { length: 1h, limit: none }
