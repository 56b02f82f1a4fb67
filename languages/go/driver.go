// Package driver runs a Go solution. Its arguments are MODE, KIND, NAME and MEMORY, and
// ../drivers.md has the protocol.
package driver

import (
	"io"
	"os"
	"reflect"
	"runtime"
	"runtime/debug"
	"strconv"
	"strings"
)

var (
	fresh     = os.Args[1] == "fresh"
	isProgram = os.Args[2] == "program"
	name      = os.Args[3]
	job       = readJob()
)

// The solution imports this package, so this runs before its variables get their values.
func init() {
	// A stack grows by a copy into one of twice its size, so a larger one could never fit.
	if memory, err := strconv.Atoi(os.Args[4]); err == nil {
		debug.SetMaxStack(memory / 2)
	}
	os.Args = os.Args[:1]
	report("ready")
	switch {
	case !isProgram:
		exiting = func(status int) { finish("missing", exitRecord(status)[1]) }
	case fresh:
		giveInput(job[0])
		exiting = func(int) { finish("isolate") }
	default:
		exiting = func(status int) {
			if status&0xff != 0 {
				report(exitRecord(status)...)
			}
			os.Exit(status)
		}
	}
}

// RunProgram takes the solution's main, and a pointer to each variable of its package.
func RunProgram(main func(), variables ...any) {
	if !fresh {
		main()
		return
	}
	if !streamsAreUnused() {
		finish("isolate")
	}
	var printed int64
	ended := func(status int) record {
		if status&0xff != 0 {
			return exitRecord(status)
		}
		if !streamsAreOpen() {
			finish("isolate")
		}
		return record{"output", outputSince(printed)}
	}
	run := func(line string) record {
		giveInput(line)
		printed = offsetOf(stdout, io.SeekEnd)
		main()
		return ended(0)
	}
	serve(job, task{run, ended, refresher(variables)})
}

// RunFunction takes the entry point, and a pointer to each variable of its package.
func RunFunction(entry any, variables ...any) {
	function := reflect.ValueOf(entry)
	signature := "func " + name + strings.TrimPrefix(spelled(function.Type()), "func")
	if function.Kind() != reflect.Func {
		signature = name + " " + spelled(function.Type())
	}
	convert := func(line string) []reflect.Value {
		arguments, fit := argumentsFor(function.Type(), line)
		if !fit {
			finish("mismatch", signature)
		}
		return arguments
	}
	parameter := spelled(convert(job[0])[0].Type())
	result, isUsable := resultOf(function.Type())
	if !isUsable {
		finish("refuse", "it must return one answer, but it is declared as "+signature)
	}
	report("bound", "function", "", name, parameter, result)
	call := func(line string) record { return describe(function.Call(convert(line))) }
	serve(job, task{call, exitRecord, refresher(variables)})
}

// resultOf accepts one value, which an error may follow.
func resultOf(function reflect.Type) (spelling string, isUsable bool) {
	switch {
	case function.NumOut() == 1:
		return spelled(function.Out(0)), true
	case function.NumOut() == 2 && function.Out(1) == reflect.TypeOf((*error)(nil)).Elem():
		return "(" + spelled(function.Out(0)) + ", error)", true
	}
	return "", false
}

// refresher gives a function that brings back the present state, if the mode asks for that.
func refresher(variables []any) func() {
	if !fresh {
		return func() {}
	}
	// On one thread, a goroutine is gone before the one that it has woken goes on.
	runtime.GOMAXPROCS(1)
	saved := takeSnapshot(append(variables, &os.Stdin, &os.Stdout, &os.Stderr, &os.Args))
	if saved.partial || runtime.NumGoroutine() > 1 {
		finish("isolate")
	}
	return func() {
		if !goroutinesHaveEnded() || !streamsAreOpen() {
			finish("restart")
		}
		saved.restore()
	}
}
