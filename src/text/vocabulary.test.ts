import { expect, test } from 'vitest';
import { LEVELS } from '../rules/board.ts';
import { formatClue } from '../rules/clue.ts';
import { COLOR_IDS, MARK_STYLES } from '../rules/notation.ts';
import { parseAnswer } from '../rules/parse-clue.ts';
import { parseClues } from '../rules/parse-clues.ts';
import { parseCode } from '../rules/parse-code.ts';
import { LANGUAGES, speak } from './testing/languages.ts';

function read(language, text) {
  const result = parseClues(text, LEVELS.beginner, speak(language));
  return result.ok ? result.value.clues.map(formatClue).join(' ') : result.error.code;
}

test.each([
  ['en', '١١٢٢:١،٢ ۳۳۴۵ ۱ ۰', '1122:1,2 3345:1,0'],
  ['de', 'Rot, grun, BLAU, weiß: 1 schwarz und 2 weiß', '3642:1,2'],
  ['de', 'red green blue white 1,2', '3642:1,2'],
  ['de', 'rot rot rot g: 0', 'ambiguous-color'],
  ['de', '1122 1S2W 3345 1A2B', '1122:1,2 3345:1,2'],
  ['ru', 'черный зелёный син кр 1 бык 2 коровы', '1643:1,2'],
  ['fr', 'rouge vert bleu blanc 1N2B\n1122 2B', '3642:1,2 1122:0,2'],
  ['fr', '1122 1 bien placé, 2 mal placés', '1122:1,2'],
  ['zh-Hans', '1122 2B\n3345 1公牛1母牛', '1122:0,2 3345:1,1'],
  ['ja', '赤青黄緑 1H2B\n１１２２：黒１・白０', '3456:1,2 1122:1,0'],
  ['zh-Hans', '红色蓝色黄色绿色：1黑2白\n红蓝黄绿 1A1B', '3456:1,2 3456:1,1'],
  ['ko', '빨파노초 1스트라이크 2볼', '3456:1,2'],
  ['ar', 'احمر، أزرق، أصفر، أخضر: ١،٢', '3456:1,2'],
  ['ar', '1122: ضربتان، كرة واحدة\n1122: ثور واحد و2 بقرتان', '1122:2,1 1122:1,2'],
])('in %s, %s is read as %s', (language, text, clues) => {
  expect(read(language, text)).toBe(clues);
});

test.each(Object.keys(LANGUAGES))('in %s, every color and answer is read as the page writes it', (language) => {
  const { common, vocabulary } = speak(language);
  for (const color of COLOR_IDS) {
    const palette = [color, ...COLOR_IDS.filter((other) => other !== color)].slice(0, 10);
    const text = [color, palette[1], color]
      .map((each) => common.colorName({ color: each }))
      .join(LANGUAGES[language].comma);
    expect(parseCode(text, { pegs: 3, colors: 10, repeats: true }, { palette, vocabulary }).value, text).toBe('121');
  }
  for (const marks of MARK_STYLES.map((style) => style.split('-')[0])) {
    const text = common.answer({ marks, black: 3, white: 4 });
    expect(parseAnswer(text, 10, { vocabulary }).value, text).toEqual({ black: 3, white: 4 });
  }
});
