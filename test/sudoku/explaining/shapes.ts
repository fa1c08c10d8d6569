const JIGSAW_7 = ['AAAABBB', 'AAACBBB', 'DDCCCBE', 'DDDCEEE', 'DFCCEEG', 'DFFFEGG', 'FFFGGGG'];
const JIGSAW_9 = [
  'AAAABBCCC',
  'AAABBBCCC',
  'AADBBBBCC',
  'DDDEEEFFC',
  'DDDEEEFFF',
  'GDDEEEFFF',
  'GGHHHHFII',
  'GGGHHHIII',
  'GGGHHIIII',
];

/** Each family of options, with how many puzzles of it a quick test can afford. */
export const SHAPES = [
  { name: '9×9', options: {}, count: 150 },
  { name: '4×4', options: { size: 4 }, count: 20 },
  { name: '6×6', options: { size: 6 }, count: 100 },
  { name: '8×8', options: { size: 8, boxWidth: 2 }, count: 40 },
  { name: 'diagonal', options: { diagonals: true }, count: 5 },
  { name: '7×7 irregular', options: { regions: JIGSAW_7 }, count: 60 },
  { name: '9×9 irregular', options: { regions: JIGSAW_9 }, count: 8 },
  { name: '12×12', options: { size: 12 }, count: 3 },
];
