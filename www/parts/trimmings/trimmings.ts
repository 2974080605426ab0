// What a game needs only once it is under way, and what all the other parts build on.

export { persist, shelves } from '../../platform/shelves.ts';
export { resultCard } from './result.ts';
export { summed } from './summary.ts';
export { default as css } from './trimmings.css';
