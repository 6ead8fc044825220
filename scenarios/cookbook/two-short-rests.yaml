extends: srd-2014
rests:
  short:
    limit: { between: { rest: long, times: 2 } }
