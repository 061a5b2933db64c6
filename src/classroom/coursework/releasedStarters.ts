/**
 * The `exerciseFingerprint` of each starter in the releases whose hand-ins
 * did not say which starter they began from.
 */
export const releasedStarters: Record<string, string[] | undefined> = {
  '01-who-supplies-it': ['d93150ba5d5a6378', '3ad10c4c6bdbdec0'],
  '02-change-one-thing': ['d2d737a530a64328'],
  '03-constructors-chain': ['be4e9f5252993e74'],
  '04-which-method-runs': ['1dbc589f6c19a849', 'c9e1cd504bf161d9'],
  '05-leading-squares': ['23224affa61c8539'],
  '06-all-or-nothing': ['0bbff7f00d6a43aa'],
  '07-silent-override': ['a6233154a7e92b37'],
  '08-kick-with-super': ['4f2aeb952b11ad27'],
  '09-private-and-protected': ['d0304f6c41cecbaf'],
  '10-construction-order': ['3b34fb57e0a796b5'],
  '11-middle-class': ['17b3196ddf0185d9'],
  '12-ask-the-object': ['55234586f8d12e42'],
  '13-keep-the-promise': ['bb007fb7cad5c8b8'],
  '14-one-test-for-all': ['7ed7b7567d20e200'],
  '15-wrap-it-up': ['eeecbf0ef6a63cc3'],
  '16-your-own-piece': ['40f670fff54d61b4'],
};
