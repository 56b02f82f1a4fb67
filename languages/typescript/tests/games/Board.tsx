import React, { useCallback, useEffect, useState } from "react";
import { Button } from "@mui/material";
import "./Board.css";

type Square = "X" | "O" | null;

const LINES = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

const Cell = ({ square, onPick }: { square: Square; onPick: () => void }) => (
  <Button onClick={onPick}>{square ?? "It's free"}</Button>
);

const Board: React.FC<{ onEnd?: () => void }> = ({ onEnd }) => {
  const [squares, setSquares] = useState<Square[]>(Array(9).fill(null));
  const [winner, setWinner] = useState<string | null>(null);

  const checkWinner = useCallback(() => {
    for (const [a, b, c] of LINES) {
      if (squares[a] && squares[a] === squares[b] && squares[a] === squares[c]) {
        setWinner(squares[a]);
        onEnd?.();
        return;
      }
    }
    if (!squares.includes(null)) setWinner("draw");
  }, [squares]);

  useEffect(checkWinner, [checkWinner]);

  const pick = (at: number) => setSquares(squares.with(at, squares.filter(Boolean).length % 2 ? "O" : "X"));
  return (
    <>
      <p>{winner}</p>
      {squares.map((square, i) => <Cell key={i} square={square} onPick={() => pick(i)} />)}
    </>
  );
};

export default Board;
