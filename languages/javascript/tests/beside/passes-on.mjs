export { count } from './awaits.mjs';
