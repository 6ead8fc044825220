extends: srd-2014
rests:
  short:
    benefits: { pact_slots: 1 }
