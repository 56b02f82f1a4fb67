package driver

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"
)

// decode reads the JSON value that text starts with. The standard package would slow every build.
func decode(text string) (value any, rest string) {
	switch text[0] {
	case '[':
		items := []any{}
		for rest = text[1:]; rest[0] != ']'; rest = strings.TrimPrefix(rest, ",") {
			value, rest = decode(rest)
			items = append(items, value)
		}
		return items, rest[1:]
	case '"':
		quoted, _ := strconv.QuotedPrefix(text)
		value, _ = strconv.Unquote(quoted)
		return value, text[len(quoted):]
	}
	end := strings.IndexAny(text, ",]")
	if number, err := strconv.ParseInt(text[:end], 10, 64); err == nil {
		return number, text[end:]
	}
	return text[:end] == "true", text[end:]
}

func isCharacter(kind reflect.Kind) bool { return kind == reflect.Uint8 || kind == reflect.Int32 }

// assign converts a decoded value to the type of target, and tells whether it could.
func assign(target reflect.Value, value any) bool {
	kind := target.Kind()
	switch value := value.(type) {
	case []any:
		if kind == reflect.Slice {
			target.Set(reflect.MakeSlice(target.Type(), len(value), len(value)))
		} else if kind != reflect.Array || target.Len() != len(value) {
			return false
		}
		for i, item := range value {
			if !assign(target.Index(i), item) {
				return false
			}
		}
		return true
	case string:
		if len(value) == 1 && isCharacter(kind) {
			return assign(target, int64(value[0]))
		}
		if kind != reflect.String {
			return false
		}
	case int64:
		if !target.CanInt() && !target.CanUint() {
			return false
		}
	case bool:
		if kind != reflect.Bool {
			return false
		}
	}
	target.Set(reflect.ValueOf(value).Convert(target.Type()))
	return true
}

// argumentsFor converts a line of the job to the parameters of a function.
func argumentsFor(function reflect.Type, line string) (arguments []reflect.Value, fit bool) {
	decoded, _ := decode(line)
	values := decoded.([]any)
	if function.Kind() != reflect.Func || function.IsVariadic() || function.NumIn() != len(values) {
		return nil, false
	}
	for i, value := range values {
		arguments = append(arguments, reflect.New(function.In(i)).Elem())
		if !assign(arguments[i], value) {
			return nil, false
		}
	}
	return arguments, true
}

// describe takes a function's value, and the error that may follow it.
func describe(results []reflect.Value) record {
	value := results[0]
	if len(results) > 1 && !results[1].IsNil() {
		message := fmt.Sprint(results[1].Interface())
		if value.IsZero() {
			return record{"thrown", "error", message, ""}
		}
		return record{"other", fmt.Sprintf("%#v together with the error %q", value, message)}
	}
	if value.Kind() == reflect.Interface {
		value = value.Elem()
	}
	switch {
	case !value.IsValid():
		return record{"other", "nil"}
	case value.CanInt():
		return record{"int", strconv.FormatInt(value.Int(), 10)}
	case value.CanUint():
		return record{"int", strconv.FormatUint(value.Uint(), 10)}
	case value.Kind() == reflect.Bool:
		return record{"bool", strconv.FormatBool(value.Bool())}
	case value.Kind() == reflect.String:
		return record{"text", value.String()}
	}
	return record{"other", fmt.Sprintf("%s(%v)", spelled(value.Type()), value)}
}

// spelled gives a type as the solution's own source would write it.
func spelled(given reflect.Type) string {
	return strings.ReplaceAll(given.String(), "solution.", "")
}
