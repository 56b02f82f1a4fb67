import { Component, HostListener, Inject, Input } from "@angular/core";

@Component({
  selector: "app-board",
  template: `<p>(your turn</p>
    <app-square></app-square>`,
})
export class BoardComponent {
  @Input() squares: (string | null)[] = Array(9).fill(null);

  constructor(@Inject("title") private title: string) {}

  @HostListener("click", ["$event.target.id"])
  play(at: number) {
    this.squares[at] = this.squares.filter(Boolean).length % 2 ? "O" : "X";
  }

  calculateWinner(): string | null {
    const lines = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];
    const line = lines.find((each) => each.every((i) => this.squares[i] && this.squares[i] === this.squares[each[0]]));
    return line ? this.squares[line[0]] : null;
  }
}
