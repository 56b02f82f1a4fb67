package driver

import (
	"bytes"
	"os"
	"reflect"
	"time"
	"unsafe"
)

// Beyond this many bytes, a new process is quicker than a comparison.
const largestSnapshot = 16 << 20

// A snapshot holds all that some variables can reach, so that it can be put back in place. Go
// cannot fork, and it initialises a package only once.
type snapshot struct {
	blocks []block
	maps   []savedMap
	seen   map[place]bool
	size   uintptr
	// partial is set if some state is out of reach, such as what a closure has captured.
	partial bool
}

type block struct{ live, saved reflect.Value }

type savedMap struct {
	live         reflect.Value
	keys, values []reflect.Value
}

type place struct {
	address unsafe.Pointer
	holds   reflect.Type
}

// takeSnapshot follows the given pointers.
func takeSnapshot(pointers []any) *snapshot {
	s := &snapshot{seen: map[place]bool{}}
	for _, pointer := range pointers {
		s.follow(reflect.ValueOf(pointer))
	}
	return s
}

func (s *snapshot) restore() {
	for _, block := range s.blocks {
		// What has not changed may lie in memory that cannot be written.
		if !bytes.Equal(bytesOf(block.live), bytesOf(block.saved)) {
			block.live.Set(block.saved)
		}
	}
	for _, saved := range s.maps {
		if saved.hasChanged() {
			saved.refill()
		}
	}
}

// follow saves whatever a value refers to.
func (s *snapshot) follow(value reflect.Value) {
	if s.partial || !canRefer(value.Type()) || value.IsZero() {
		return
	}
	switch value.Kind() {
	case reflect.Array:
		for i := 0; i < value.Len(); i++ {
			s.follow(value.Index(i))
		}
	case reflect.Struct:
		for i := 0; i < value.NumField(); i++ {
			// Only through its address can a private field be used freely.
			field := value.Field(i)
			s.follow(reflect.NewAt(field.Type(), unsafe.Pointer(field.UnsafeAddr())).Elem())
		}
	case reflect.Interface:
		s.follow(copyOf(value.Elem()))
	case reflect.Pointer:
		s.followPointer(value)
	case reflect.Slice:
		s.saveBlock(place{value.UnsafePointer(), reflect.ArrayOf(value.Cap(), value.Type().Elem())})
	case reflect.Map:
		s.saveMap(value)
	case reflect.Func:
		s.partial = mayHaveCaptured(value)
	default:
		s.partial = true
	}
}

func (s *snapshot) followPointer(pointer reflect.Value) {
	switch target := pointer.Interface().(type) {
	case *os.File:
		s.partial = target != stdin && target != stdout && target != stderr
	case *time.Location:
		// A new process would have read the clock anew.
		s.partial = true
	default:
		s.saveBlock(place{pointer.UnsafePointer(), pointer.Type().Elem()})
	}
}

// admit tells whether a place is new, and small enough to be saved.
func (s *snapshot) admit(where place, size uintptr) bool {
	if s.seen[where] {
		return false
	}
	s.seen[where] = true
	s.size += size
	s.partial = s.size > largestSnapshot
	return !s.partial
}

func (s *snapshot) saveBlock(where place) {
	if s.admit(where, where.holds.Size()) {
		live := reflect.NewAt(where.holds, where.address).Elem()
		s.blocks = append(s.blocks, block{live, copyOf(live)})
		s.follow(live)
	}
}

func (s *snapshot) saveMap(live reflect.Value) {
	// To look up an entry takes as long as to compare this many bytes.
	const entrySize = 1 << 10
	if !s.admit(place{live.UnsafePointer(), live.Type()}, uintptr(live.Len())*entrySize) {
		return
	}
	saved := savedMap{live: copyOf(live)}
	for entries := live.MapRange(); entries.Next(); {
		key, value := copyOf(entries.Key()), copyOf(entries.Value())
		saved.keys, saved.values = append(saved.keys, key), append(saved.values, value)
		s.follow(key)
		s.follow(value)
	}
	s.maps = append(s.maps, saved)
}

func (m savedMap) hasChanged() bool {
	if m.live.Len() != len(m.keys) {
		return true
	}
	now := reflect.New(m.live.Type().Elem()).Elem()
	for i, key := range m.keys {
		value := m.live.MapIndex(key)
		if !value.IsValid() {
			return true
		}
		now.Set(value)
		if !bytes.Equal(bytesOf(now), bytesOf(m.values[i])) {
			return true
		}
	}
	return false
}

func (m savedMap) refill() {
	for _, key := range m.live.MapKeys() {
		m.live.SetMapIndex(key, reflect.Value{})
	}
	for i, key := range m.keys {
		m.live.SetMapIndex(key, m.values[i])
	}
}

func canRefer(given reflect.Type) bool {
	switch given.Kind() {
	case reflect.Array:
		return canRefer(given.Elem())
	case reflect.Struct:
		for i := 0; i < given.NumField(); i++ {
			if canRefer(given.Field(i).Type) {
				return true
			}
		}
	case reflect.Chan, reflect.Func, reflect.Interface, reflect.Map, reflect.Pointer, reflect.Slice,
		reflect.UnsafePointer:
		return true
	}
	return false
}

// mayHaveCaptured relies on a function that captures nothing being a constant, which the linker
// puts between the code and the variables.
func mayHaveCaptured(function reflect.Value) bool {
	address := *(*uintptr)(unsafe.Pointer(function.UnsafeAddr()))
	return address < function.Pointer() || address > uintptr(unsafe.Pointer(&stdin))
}

func copyOf(value reflect.Value) reflect.Value {
	copied := reflect.New(value.Type()).Elem()
	copied.Set(value)
	return copied
}

func bytesOf(value reflect.Value) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(value.UnsafeAddr())), value.Type().Size())
}
