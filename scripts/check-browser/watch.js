// The first script of the page under test. WebDriver cannot read a console, so the page keeps its own list of faults,
// which lasts through reloads.
sessionStorage.faults ??= '';
const note = (fault) => (sessionStorage.faults += `${fault}\n`);

addEventListener('error', ({ message, target }) => note(message ?? `Not loaded: ${target.href ?? target.src}`), true);
addEventListener('unhandledrejection', ({ reason }) => note(`${reason}\n${reason?.stack}`));
addEventListener('securitypolicyviolation', ({ blockedURI }) => note(`The page's policy forbids ${blockedURI}`));
console.error = (...values) => note(values.join(' '));

// Layout, focus and hits are as ever, but nothing is painted, which is slow without a graphics card.
document.documentElement.style.opacity = '0';
