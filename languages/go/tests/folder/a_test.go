package main

import "testing"

type tally struct{ t *testing.T }
