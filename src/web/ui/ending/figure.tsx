import type { VNode } from 'preact';
import type { Figure } from '../../../play/ending.ts';
import { formatFigure } from '../../../text/ending.ts';
import * as messages from '../../../text/messages/ending.ts';
import './figure.css';

/** A name and its value, for a `dl`. */
export function ShownFigure({ figure }: { figure: Figure }): VNode {
  const { name, status } = figure;
  const missing = status === 'waiting' ? messages.figureWaiting() : messages.figureUnavailable();
  return (
    <div data-figure={name} data-status={status}>
      <dt>{messages.figureName({ name })}</dt>
      <dd>{formatFigure(figure) ?? <span class="no-figure" role="img" aria-label={missing} />}</dd>
    </div>
  );
}
