const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

/** The order in which fractions are added may change. */
const TOLERANCE = 1e-9;

/** Where `actual` departs from what was recorded. A field that an object has gained is no difference. */
export function differences(recorded, actual, path = '') {
  if (isObject(recorded) && isObject(actual)) {
    return Object.keys(recorded).flatMap((key) => differences(recorded[key], actual[key], `${path}.${key}`));
  }
  if (Array.isArray(recorded) && Array.isArray(actual) && recorded.length === actual.length) {
    return recorded.flatMap((item, index) => differences(item, actual[index], `${path}[${index}]`));
  }
  const isNear = typeof recorded === 'number' && typeof actual === 'number' && Math.abs(recorded - actual) < TOLERANCE;
  if (recorded === actual || isNear) return [];
  return [`${path} was ${JSON.stringify(recorded)}, and is ${JSON.stringify(actual)}`];
}
