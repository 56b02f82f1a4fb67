import { positive } from './positive';

export class Counter {
  @positive
  count() {
    return 1;
  }
}
