(class_definition name: (identifier) @class.name) @class
((function_definition name: (identifier) @function.name) @function (#not-eq? @function.name "__init__"))
((function_definition name: (identifier) @_name) @constructor (#eq? @_name "__init__"))

(parameters
  [(identifier) @parameter (typed_parameter . (identifier) @parameter)]
  (#not-any-of? @parameter "self" "cls"))
(default_parameter name: (identifier) @local)
(typed_default_parameter name: (identifier) @local)
(lambda_parameters (identifier) @local)
(assignment left: (identifier) @local)
(named_expression name: (identifier) @local)
(for_statement left: (identifier) @local)
(for_in_clause left: (identifier) @local)
(pattern_list (identifier) @local)
(tuple_pattern (identifier) @local)
(list_pattern (identifier) @local)
(global_statement (identifier) @global)
(nonlocal_statement (identifier) @global)

[(identifier) (attribute)] @use
(call function: [(identifier) @call (attribute attribute: (identifier) @call)])
(argument_list (identifier) @possible-call)

; An assignment of the module itself is a declaration.
(block (expression_statement (assignment left: [(identifier) (attribute)] @write)))
(block (expression_statement (assignment left: (pattern_list [(identifier) (attribute)] @write))))
(augmented_assignment left: [(identifier) (attribute)] @write)
((call function: (attribute object: [(identifier) (attribute)] @write attribute: (identifier) @_method))
  (#any-of? @_method "remove" "pop" "discard"))

(class_definition body: (block (expression_statement (assignment left: (identifier) @field))))
(keyword_argument name: (identifier) @field)

(string) @string
(integer) @number
(unary_operator (integer)) @number
(none) @null

(list [(string) (integer) (unary_operator) (none) (identifier) (attribute)] @cell)
(list_comprehension body: [(string) (integer) (unary_operator) (none) (identifier) (attribute)] @cell)
(dictionary_comprehension body: (pair value: (_) @cell))
(dictionary (pair value: [(string) (integer) (none)] @cell))
(assignment left: (subscript) right: (_) @cell)
(assignment left: (subscript) right: (conditional_expression . (_) @cell))
(assignment left: (subscript) right: (conditional_expression (_) @cell .))
((call function: (attribute attribute: (identifier) @_method) arguments: (argument_list (_) @cell .))
  (#any-of? @_method "append" "full" "fill" "fromkeys"))
((call function: (attribute attribute: (identifier) @_method) arguments: (argument_list (_) @cell))
  (#eq? @_method "full"))

((call function: (identifier) @_name arguments: (argument_list . [(call) (string)] .)) @numbering
  (#eq? @_name "list"))
(list_comprehension body: [(identifier) (binary_operator) (call) (string (interpolation))]
  (for_in_clause right: (call function: (identifier) @_name)) (#eq? @_name "range")) @numbering

(return_statement (_) @returned)
(return_statement (conditional_expression . (_) @returned))
(return_statement (conditional_expression (_) @returned .))

((keyword_argument name: (identifier) @_name value: (lambda) @listener) (#eq? @_name "command"))

((call function: (identifier) @plays) (#any-of? @plays "input" "raw_input" "randint" "choice" "randrange" "shuffle"))
((call function: (identifier) @reaches-out) (#any-of? @reaches-out "open" "exec" "eval"))
((attribute object: (identifier) @plays) (#eq? @plays "random"))
((attribute object: (identifier) @reaches-out) (#any-of? @reaches-out "socket" "subprocess" "requests" "shutil"))
((attribute attribute: (identifier) @plays) (#any-of? @plays "random" "mainloop" "stdin" "recv"))

; The driver mends these, and most checks that were written for Python 2 then run as they are.
((identifier) @altered (#any-of? @altered "xrange" "raw_input"))
(print_statement) @altered
