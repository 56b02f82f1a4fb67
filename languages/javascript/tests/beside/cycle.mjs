import { one } from '../blank.js';
export const again = () => one;
