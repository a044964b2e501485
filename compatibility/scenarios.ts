// The commands whose answers are recorded. Those of one scenario run in order, in one copy of the stored data.

/** Stands for the last short code that the scenario printed. */
export const LAST_CODE = 'LAST_CODE';

/** `|` separates the lines of the input. */
const run = (command, input = '') => ({ args: command.split(' '), input: input ? input.split('|') : [] });
const atHome = (command) => ({ ...run(command), home: 'terminal-home' });
const times = (count, line) => Array(count).fill(line).join('|');
const TOO_LONG = '1'.repeat(12_000);

/** A friend's code is written and read, and so is the finished game. */
const sharing = (rules, secret, guesses) => [
  run(`share ${secret} ${rules}`),
  run(`open ${LAST_CODE}`, `${guesses}|share`),
];

export const SCENARIOS = {
  'classic by lines': [
    run(
      'classic --secret 3456',
      `${TOO_LONG}|undo|review|codes 1|share|replay 1|,|pink 1 2 3|bl 1 2 3|123|12345|1237|1122|undo|` +
        'hint|hint|hint|hint|hint 1234|hint 3456|hint 12|hint 1239|Red, Red, blue, y|hint|undo|hint|undo|undo|' +
        'hint|hint|hint|１１２２|3 3 4 5|HINT.|hint|hint|3,4,5,6|1111|hint|undo|review|codes 1|codes 3|codes 0|codes 4|codes|' +
        'share|replay 9|replay 2|undo|hint|undo|3456|review|share',
    ),
    run(`open ${LAST_CODE}`, '1111|hint|undo|codes 1|share|replay 1|1122|3456|share'),
    run('classic --seed abc --guesses 3', '1122|3344|hint|hint|hint|1111|1111|review|codes 2|share|replay 3|2222'),
    run('classic --secret 3456 --strict', '1122|1122|hint|hint|hint|hint 1111|3345|3345|3456|review|share'),
    run(
      'classic --adversary --guesses 3',
      '1122|hint|hint|hint|3345|undo|3344|5566|review|codes 2|share|replay 2|3345',
    ),
    run('classic --board 3x4 --no-repeats --seed é --guesses 2', '112|123|hint|hint|hint|234|review|share'),
    run('classic --level intermediate --seed abc', `1238|${times(10, '1177')}|share`),
    run('classic --level advanced --seed abc --guesses 1', '1188|share'),
    run('classic --preset bulls-and-cows --seed abc --guesses 1', '1100|1230|share'),
    run('classic --preset 5x8 --seed abc', `${times(12, '11223')}|share`),
    run('daily', `share|1122|hint|undo|${times(10, '1123')}|1111|codes 10|share|replay 10|1111`),
  ],

  'the Cartridge by lines': [
    run(
      'cartridge --seed abc',
      `L1|hint|undo|review|banana|left-a|left-b|bw|color|a|b|${times(20, 'select')}|reset|R1|L0|L7|L#|L<|L1231|` +
        `L12|L*|L<|L**3|L123# banana L111#|reset L111# L222#|${TOO_LONG}|a|${times(10, 'L111#')}|L#|L*|L5|` +
        `${times(8, 'L666#')}|share|L0|l1 l2 L3#`,
    ),
    run(
      'cartridge --game 7 --seed abc',
      'undo|hint|undo|L1122#|hint|hint|hint|hint|hint 1234|L3344# L5566#|undo|undo|L1234#2345#|undo|' +
        'L1111# a bw L22|undo|undo|undo|undo|L12|undo|L34#|L1111# R1 L2222#|undo|left-a|undo|share|' +
        `${times(8, 'L1123#')}|hint|undo|review|codes 2|codes 9|replay 2|share|L1|undo|L1122#|undo`,
    ),
    run(`open ${LAST_CODE}`, 'replay 8|1111'),
    run(
      'cartridge --game 2 --seed abc',
      `a|L1|R123#|hint|hint|L456#|undo|L111#|${times(3, 'R222#|L333#')}|review|codes 1|share|L1|R1|L112#|hint`,
    ),
    run(`open ${LAST_CODE}`, 'codes 2|share'),
    run(
      'cartridge --game 3 --seed abc',
      'hint|L1|R12|R3#|hint|undo|L111#|hint|hint|hint|undo|undo|L132#|L123#|review|codes 1|share|R1|L654# R654#|review',
    ),
    run(
      'cartridge --game 4 --seed abc',
      `a|L999#|hint|${times(7, 'L789#')}|share|select|reset|R789#|select|reset|R987# L987#|share|select select reset|` +
        `R1234#|select reset|R6543# L6543#|share|select reset|${times(8, 'L9876#')}|share|select reset|R9999#|` +
        'select reset|R9876# L9876#|share',
    ),
  ],

  'Nim by lines': [
    run(
      'cartridge --game 13 --seed abc',
      'a|R*|L1|L#|L<|L*4|L*2|L<|L*1|L*0|undo|review|hint|L*2#|hint|undo|undo|L***5#|hint|L*3#|hint|undo|review|share|' +
        'codes 1|replay 1|L1|b|L*1#|hint|L**1#|undo|L**1#|undo|undo|L*1# L**1#|a bw|undo|undo|L*1#|L**1#|L***1#',
    ),
    run(
      'cartridge --game 14 --seed abc',
      'L*1|R*1#|hint|L**1# R***1#|undo|left-a R*1|undo|undo|R*3# L**4# R***5#|review|R1|L*3#**4#|R**4#|L***5#|review|' +
        'select reset|a|hint|L*3#|hint|L**1#|hint|L***1#|select reset|R*3# L**4#|hint|R***4#|hint|L***1#|review',
    ),
    run(
      'cartridge --game 17 --seed abc',
      'hint|L#|L*1**1***2****9|L<|L#|hint|undo|L****9#|hint|undo|L****7#|reset|L*1#|L*1#|review|L#|' +
        'select reset|R*1|L*2**2#|hint|R*1# L**2# R*1#|review|select reset a|L*1**1***2#|hint|L***2#|L**1#|review|' +
        'select reset|L*1**1#|hint|R*1# L**1#|review',
    ),
  ],

  'break by lines': [
    run(
      'break',
      'undo|banana|1122:|:1,2|3,2|1239:1,0|123:1,0|bl 1 1 1:0,0|pink:0,0|0,0|1B2W|BWW|undo|edit 2 1,0|edit 1 1122:-|' +
        'edit 9 1,0|edit 1 x|edit|remove 9|remove 1|new|1111:0,0|1122:3,0|1,0|edit 2 0,0|edit 2 3,0|secret 12|secret|' +
        `secret 2345|secret 2345|white red blue yellow: 4B|1,0|undo|new|3,1|remove 1|${TOO_LONG}|-|4,0`,
    ),
    run('break --board 3x4 --no-repeats', `112:1,0|${times(31, '123:0,2')}|new|0,3|0,3|3,0`),
  ],

  'share codes': [
    ...sharing('--board 2x2 --guesses 1', '21', '12'),
    run(`open ${LAST_CODE}`),
    ...sharing('--level beginner --strict', '3346', '1122|1122|3345|3346'),
    run(`open https://games.example/#/open?code=${LAST_CODE}&from=chat`),
    ...sharing('--board 3x9 --guesses 12', '919', '123|919'),
    run(`open ${LAST_CODE}`),
    ...sharing('--level advanced', '8172', '1122|8172'),
    ...sharing('--preset bulls-and-cows', '0192', '1123|1234|0192'),
    ...sharing('--preset 5x8', '87654', '11223|87654'),
    ...sharing('--board 6x10 --guesses 20', '090807', times(20, '123450')),
  ],

  questions: [
    run('score 1234 1122'),
    run('score white,red,blue,yellow 4362'),
    run('nim 3 4 5'),
    run('nim 1,2,3'),
    run('nim 1 1 2 --misere'),
    run('nim 0 --misere'),
    run('hint'),
    run('hint 1122:0,0 3345:1B2W --possible-only --time 5'),
    run('hint --level advanced --guesses-left 2 1234:1,1 5566:1,0 1357:0,1'),
    run('review --secret 3456 1122 3345 3456'),
    run('review --secret 231 --board 3x4 --no-repeats --possible-only --time 5 123'),
  ],

  strategies: [
    ...['simple', 'knuth', 'expected', 'entropy', 'parts'].map((name) => run(`solve --board 3x4 --strategy ${name}`)),
    run('solve --board 3x4 --strategy optimal --threads 1 --memory 256 --out new.json'),
    run('verify new.json'),
    run('solve --strategy optimal --possible-only --no-repeats --threads 1 --time 60 --progress 1234:1,2'),
    run('verify knuth-strategy.json'),
    run('verify optimal-strategy.json'),
    run('verify -', '{"board":"2x2","repeats":true,"possibleOnly":false,"clues":[],"tree":{"guess":"11","next":{}}}'),
    run('solve --board 4x4 --strategy optimal --threads 1 --checkpoint checkpoint.json'),
    run('solve --board 3x4 --strategy optimal --threads 1 --checkpoint checkpoint.json'),
  ],

  "the terminal's saves": [atHome('stats --games 100'), atHome('share'), atHome('stats export new.json')],

  "the terminal's export": [
    run('stats'),
    run('share'),
    run('stats import terminal-export.json'),
    run('stats import terminal-export.json'),
    run('stats'),
  ],

  "the browser's export": [run('stats import browser-export.json'), run('stats --games 100')],

  'bad input': [
    'clasic',
    'classic --colour',
    'classic --level expert',
    'classic --board 4x11',
    'classic --guesses 0',
    'classic --adversary --secret 1234',
    'cartridge --game 0',
    'break --board 5x4 --no-repeats',
    'open 17C7-NQ1F-7',
    'share 1239',
    'score 1234 123',
    'nim three',
    'hint 1111:0,0 1122:3,0',
    'hint 1234:4,0',
    'hint 1234:5,0',
    'review --secret 1234 1234 1122',
    'review --secret 1234 --possible-only 5555 5555',
    'solve',
    'solve --strategy best',
    'solve --strategy knuth 1111:0,0 1122:3,0',
    'solve --strategy knuth 1234:4,0',
    'solve --strategy optimal --checkpoint knuth-strategy.json',
    'verify missing.json',
    'verify checkpoint.json',
    'stats import knuth-strategy.json',
    'stats export knuth-strategy.json',
  ].map((command) => run(command)),
};
