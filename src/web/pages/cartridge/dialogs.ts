// What the Cartridge fetches when a dialog is first opened.
export { NimReview, NimTutor } from '../../ui/coach/nim-tutor.tsx';
export { Chooser } from './chooser.tsx';
