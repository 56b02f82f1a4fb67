package driver

import (
	"io"
	"os"
	"strings"
	"syscall"
)

// The solution may assign other files to the variables of os.
var stdin, stdout, stderr = os.Stdin, os.Stdout, os.Stderr

// giveInput makes a line of the job the whole standard input.
func giveInput(line string) {
	text := []byte(strings.ReplaceAll(line, "\t", "\n") + "\n")
	if _, err := stdin.WriteAt(text, 0); err != nil || stdin.Truncate(int64(len(text))) != nil {
		syscall.Exit(1)
	}
	stdin.Seek(0, io.SeekStart)
}

// offsetOf is negative if the solution has closed the file.
func offsetOf(file *os.File, whence int) int64 {
	offset, err := file.Seek(0, whence)
	if err != nil {
		return -1
	}
	return offset
}

func streamsAreUnused() bool {
	return offsetOf(stdin, io.SeekCurrent) == 0 && offsetOf(stdout, io.SeekEnd) == 0
}

func streamsAreOpen() bool {
	return offsetOf(stdin, io.SeekCurrent) >= 0 && offsetOf(stdout, io.SeekEnd) >= 0
}

func outputSince(offset int64) string {
	text := make([]byte, longestField)
	size, _ := stdout.ReadAt(text, offset)
	return string(text[:size])
}
