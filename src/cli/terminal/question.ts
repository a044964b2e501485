import type { Stage, View } from './view.ts';
import { questionLegend } from '../../text/terminal/frame.ts';

/** Asks over a view, which stays in sight. Only Y says yes, so that a second press of Enter gives nothing up. */
export function ask(stage: Stage, over: View, question: string, onYes: () => void): void {
  stage.open({
    page: () => ({ ...over.page(), messages: [{ text: question, tone: 'question' }], legend: questionLegend() }),
    onKey({ name, mayBeHeld }) {
      if (name === 'q') return stage.quit();
      if (name !== 'y' && name !== 'escape' && (name !== 'n' || mayBeHeld)) return;
      stage.close();
      if (name === 'y') onYes();
    },
  });
}
