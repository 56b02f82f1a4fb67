package driver

import (
	"io"
	"os"
	"strings"
	"syscall"
)

const longestField = 1000

// A record is a tag and its fields.
type record []string

var separators = strings.NewReplacer("\x1e", "?", "\x1f", "?", "\x00", "?")

var records = os.NewFile(3, "records")

func report(fields ...string) {
	for i, field := range fields {
		if len(field) > longestField {
			field = field[:longestField]
		}
		fields[i] = separators.Replace(field)
	}
	if _, err := records.WriteString(strings.Join(fields, "\x1f") + "\x1e"); err != nil {
		syscall.Exit(1)
	}
}

// finish reports the last record of this process.
func finish(fields ...string) {
	report(fields...)
	syscall.Exit(0)
}

func readJob() []string {
	text, err := io.ReadAll(os.NewFile(4, "job"))
	if err != nil {
		syscall.Exit(1)
	}
	lines := strings.Split(string(text), "\n")
	return lines[:len(lines)-1]
}
