package driver

import (
	"fmt"
	"runtime"
	"strconv"
	"strings"
)

// These are the main goroutine and the one that serve starts.
const ownGoroutines = 2

// exiting takes the place of os.Exit.
var exiting func(status int)

// InPlaceOfExit is wrapped round each os.Exit of the solution, whose import of os thus stays in use.
func InPlaceOfExit(func(int)) func(int) { return func(status int) { exiting(status) } }

// A task is what is done for each line of the job.
type task struct {
	run func(line string) record
	// exited gives the record for a call to os.Exit.
	exited func(status int) record
	tidy   func()
}

func serve(lines []string, each task) {
	for len(lines) > 0 {
		ended := make(chan bool)
		// An exit ends this goroutine, and then the next one goes on.
		go func() {
			defer close(ended)
			for len(lines) > 0 {
				line := lines[0]
				lines = lines[1:]
				attempt(line, each)
			}
		}()
		<-ended
	}
}

// attempt reports one record, however the solution ends.
func attempt(line string, each task) {
	var result record
	exiting = func(status int) {
		// Deferred calls do not run after a real exit, so the record is made before they do here.
		if result == nil {
			result = each.exited(status)
		}
		if runtime.NumGoroutine() > ownGoroutines {
			report(result...)
			finish("restart")
		}
		runtime.Goexit()
	}
	defer func() {
		if cause := recover(); result == nil {
			result = panicRecord(cause)
		}
		report(result...)
		each.tidy()
	}()
	result = each.run(line)
}

// goroutinesHaveEnded first lets those run that have only their last steps to take.
func goroutinesHaveEnded() bool {
	for turn := 0; turn < 1000 && runtime.NumGoroutine() > ownGoroutines; turn++ {
		runtime.Gosched()
	}
	return runtime.NumGoroutine() <= ownGoroutines
}

func panicRecord(cause any) record {
	return record{"thrown", "panic", fmt.Sprint(cause), solutionLine()}
}

func exitRecord(status int) record {
	return record{"exit", strconv.Itoa(status & 0xff), solutionLine()}
}

// solutionLine is that of the innermost call within the solution's file, if there is any.
func solutionLine() string {
	callers := make([]uintptr, 100)
	frames := runtime.CallersFrames(callers[:runtime.Callers(0, callers)])
	for more := true; more; {
		var frame runtime.Frame
		if frame, more = frames.Next(); strings.HasSuffix(frame.File, "oxo-solution.go") {
			return strconv.Itoa(frame.Line)
		}
	}
	return ""
}
