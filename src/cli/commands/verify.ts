import { verify } from '../../solver/verify.ts';
import { describeFigures } from '../../text/solution.ts';
import { readJson } from './read-json.ts';
import { refusalError } from './solver-errors.ts';

export interface VerifyOptions {
  json?: boolean;
}

export async function runVerify(path: string, { json }: VerifyOptions): Promise<void> {
  const result = verify(await readJson(path));
  if (!result.ok) throw refusalError(result.error);
  const lines = ['The strategy finds every secret.', ...describeFigures(result.value)];
  console.log(json ? JSON.stringify(result.value) : lines.join('\n'));
}
