title: Safe haven
about: A long rest needs a town.
extends: srd-2014
rests:
  long: { place: town }
