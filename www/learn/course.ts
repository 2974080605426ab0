/** What to point out from some moment of a lesson on. Its words are the message `lesson-NAME-INDEX`. */
export interface Stage {
  /** How many throws, moves and passes have happened. */
  from: number;
  marks?: string;
  route?: 'a';
}

export interface Lesson {
  name: string;
  /** A game record. Its dice fall, and the learner must leave the boards that side a leaves in it. */
  solution: string;
  stages: Stage[];
}

const record = (rows: string, ...throws: string[]): string =>
  [`Position: ${rows} a -`, ...throws].join('\n');

export const LESSONS: Lesson[] = [
  {
    name: 'wake',
    solution: record('aaaaaaaaaaaa/............./bbbbbbbbbbbb', 'a 13 a1-m1 m1-m4'),
    stages: [{ from: 0 }, { from: 1 }, { from: 2 }],
  },
  {
    name: 'route',
    solution: record(
      '............/...........A./..bb........',
      'a 44 m12-b10 b10-b6',
      'b 23 -',
      'a 44 b6-b2 b2-m3',
    ),
    stages: [
      { from: 0, route: 'a' },
      { from: 3, route: 'a' },
    ],
  },
  {
    name: 'dice',
    solution: record('..aaaaaaaaaa/.A....A....../bbbbbbbbbbbb', 'a 23 m2-m5 m7-m9'),
    stages: [{ from: 0, marks: 'm5 m9' }],
  },
  {
    name: 'capture',
    solution: record('.aaaaaaaaaaa/..AB.BB.B..../....bbbbbbbb', 'a 24 m3xm7 m7xm9'),
    stages: [{ from: 0 }],
  },
  {
    name: 'friends',
    solution: record('..aaaaaaaaaa/..AA.B......./.bbbbbbbbbbb', 'a 34 m4-m8 m3xm6'),
    stages: [{ from: 0, marks: 'm6' }],
  },
  {
    name: 'double',
    solution: record(
      'aaaaaaaaaaaa/.....B......./.bbbbbbbbbbb',
      'a 11 a1-m1 a2-a1',
      'a 23 m1-m3 m3xm6',
    ),
    stages: [{ from: 0 }, { from: 3 }],
  },
  {
    name: 'raid',
    solution: record(
      '.aaaaaaaaaaa/............A/..bbbbbbbbbb',
      'a 22 m13xb11 b11xb9',
      'b 12 b3-b2 b2-m1',
      'a 22 b9xb7 b7xb5',
    ),
    stages: [{ from: 0 }, { from: 3, marks: 'b10' }],
  },
];
