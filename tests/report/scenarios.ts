export const WEEK = {
  name: 'A hard week',
  rules: ['srd-2014', 'varlyn'],
  party: [
    { name: 'Ann', class: 'fighter', level: 5 },
    { name: 'Wil', class: 'wizard', level: 5 },
  ],
  days: [{ repeat: 5, events: [{ damage: '4d6' }, { spend: { slots: { 1: 3, 3: 1 } } }, { pause: '1h' }] }],
  trials: 300,
};

export const ODD_NAMES = ['=1+1', '</script><b>', 'a.b', "O'Neil\\", '__proto__', '../x', '*[a](b)*|', 'Жора 龍'];

export const ODDLY_NAMED = {
  name: '</title><script>alert(1)</script>',
  about: '# <!-- \uffff',
  rules: [
    { extends: 'srd-2014', name: 'constructor' },
    { extends: 'varlyn', name: '"</script>\'\\' },
  ],
  party: ODD_NAMES.map((name) => ({ name, class: 'fighter', level: 2 })),
  days: [{ repeat: 2, events: [{ damage: '2d6', name: 'toString' }] }],
  trials: 50,
};
