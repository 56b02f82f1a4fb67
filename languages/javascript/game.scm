; TypeScript uses this query too, so it names only what both grammars have.

(class_declaration name: (_) @class.name) @class
(variable_declarator name: (identifier) @class.name value: [(class) (object [(method_definition) (pair value: [(arrow_function) (function_expression)])])]) @class
((assignment_expression
  left: (member_expression object: (identifier) @class.name property: (property_identifier) @_key)
  right: (object)) @class
  (#eq? @_key "prototype"))

((method_definition name: (_) @function.name) @function (#not-eq? @function.name "constructor"))
((method_definition name: (_) @_name) @constructor (#eq? @_name "constructor"))
((function_declaration name: (_) @function.name) @function (#not-match? @function.name "^[A-Z]"))
((function_declaration name: (_) @function.name) @function (#match? @function.name "^[A-Z]") (#not-match? @function "\\bthis\\."))
((function_declaration name: (_) @function.owner) @constructor (#match? @function.owner "^[A-Z]") (#match? @constructor "\\bthis\\."))
(variable_declarator name: (identifier) @function.name value: [(arrow_function) (function_expression)]) @function
(pair key: (property_identifier) @function.name value: [(arrow_function) (function_expression)]) @function
(class_body (_ [(property_identifier) (private_property_identifier)] @function.name value: (arrow_function)) @function)
((variable_declarator name: (identifier) @function.name value: (call_expression function: (_) @_hook)) @function
  (#any-of? @_hook "useCallback" "React.useCallback"))
(assignment_expression left: (identifier) @function.name right: [(arrow_function) (function_expression)]) @function
(assignment_expression
  left: (member_expression property: (_) @function.name)
  right: [(arrow_function) (function_expression)]) @function
((assignment_expression
  left: (member_expression object: (member_expression object: (identifier) @function.owner property: (property_identifier) @_key))
  right: (function_expression))
  (#eq? @_key "prototype"))
(arguments [(arrow_function) (function_expression)] @handler)
(assignment_expression right: [(arrow_function) (function_expression)] @handler)

; An anonymous function's parameters are only locals of the function around it. TypeScript wraps a
; name with its type, and a parameter with a default or a ? is optional.
([
  (function_declaration parameters: (formal_parameters [(_) @parameter (_ pattern: (_) @parameter)] @_whole))
  (method_definition parameters: (formal_parameters [(_) @parameter (_ pattern: (_) @parameter)] @_whole))
  (variable_declarator value: (_ parameters: (formal_parameters [(_) @parameter (_ pattern: (_) @parameter)] @_whole)))
  (pair key: (property_identifier) value: (_ parameters: (formal_parameters [(_) @parameter (_ pattern: (_) @parameter)] @_whole)))
  (class_body (_ value: (_ parameters: (formal_parameters [(_) @parameter (_ pattern: (_) @parameter)] @_whole))))
  (assignment_expression left: [(identifier) (member_expression)] right: (_ parameters: (formal_parameters [(_) @parameter (_ pattern: (_) @parameter)] @_whole)))
]
  (#match? @parameter "^[\\w$]+$|^[\\[{]")
  (#not-match? @_whole "^[^=]*=[^>]|^[\\w$]+\\?"))
((variable_declarator value: (call_expression
  function: (_) @_hook
  arguments: (arguments (_ parameters: (formal_parameters [(_) @parameter (_ pattern: (_) @parameter)] @_whole)))))
  (#any-of? @_hook "useCallback" "React.useCallback")
  (#match? @parameter "^[\\w$]+$|^[\\[{]"))
(variable_declarator value: (arrow_function parameter: (_) @parameter))
(pair key: (property_identifier) value: (arrow_function parameter: (_) @parameter))
(class_body (_ value: (arrow_function parameter: (_) @parameter)))
(assignment_expression left: [(identifier) (member_expression)] right: (arrow_function parameter: (_) @parameter))

(formal_parameters [(_) @local (_ pattern: (_) @local)])
(arrow_function parameter: (_) @local)
(variable_declarator name: (identifier) @local)
(for_in_statement kind: _ left: (identifier) @local)
(array_pattern (identifier) @local)
(assignment_pattern left: (identifier) @local)
(shorthand_property_identifier_pattern) @local

[(identifier) (shorthand_property_identifier) (member_expression)] @use

; The page is the board of a check that reads what the elements that it looks up show.
((member_expression object: (identifier) @page property: (property_identifier) @_method)
  (#eq? @page "document") (#match? @_method "^(getElement|querySelector)"))
((call_expression function: (identifier) @page arguments: (arguments . [(string) (binary_expression) (template_string)]))
  (#any-of? @page "$" "jQuery"))

(call_expression function: (identifier) @call)
(call_expression function: (member_expression property: (_) @call))
; Any other function that is passed on is for an event or a timer, and is never run.
((call_expression function: (member_expression property: (_) @_method) arguments: (arguments (identifier) @call))
  (#any-of? @_method "every" "some" "find" "findIndex" "filter" "map" "flatMap" "forEach" "reduce"))
((call_expression function: (member_expression property: (_) @_method) arguments: (arguments [(arrow_function) (function_expression)] @callback))
  (#any-of? @_method "every" "some" "find" "findIndex" "filter" "map" "flatMap" "forEach" "reduce"))
((member_expression object: (identifier) @call property: (property_identifier) @_method)
  (#any-of? @_method "call" "apply" "bind"))

((assignment_expression left: [(identifier) (member_expression)] @write) (#not-match? @write "\\.prototype|exports"))
(augmented_assignment_expression left: [(identifier) (member_expression)] @write)
(update_expression argument: (_) @write)
; A list that shrinks, such as that of the free cells, is no fixed table.
((member_expression object: [(identifier) (member_expression)] @write property: (property_identifier) @_method)
  (#any-of? @_method "splice" "pop" "shift"))
; The driver takes these for the state that React would change.
((call_expression function: (identifier) @write) (#match? @write "^set[A-Z]") (#not-any-of? @write "setTimeout" "setInterval"))
((call_expression
  function: (member_expression property: (_) @_method)
  arguments: (arguments (object [(pair key: (property_identifier) @write) (shorthand_property_identifier) @write])))
  (#eq? @_method "setState"))

(pair key: (property_identifier) @field)
(shorthand_property_identifier) @field
(class_body (_ (property_identifier) @field))

(string) @string
((template_string) @string (#not-match? @string "\\$\\{"))
(number) @number
(unary_expression operator: "-" argument: (number)) @number
[(null) (undefined)] @null

(array [(string) (number) (null) (undefined) (identifier) (member_expression)] @cell)
(assignment_expression left: (subscript_expression) right: (_) @cell)
(assignment_expression left: (subscript_expression) right: (ternary_expression consequence: (_) @cell alternative: (_) @cell))
((call_expression function: (member_expression property: (_) @_method) arguments: (arguments . (_) @cell))
  (#any-of? @_method "fill" "push"))
((call_expression function: (member_expression property: (_) @_method) arguments: (arguments (arrow_function body: (_) @cell)))
  (#any-of? @_method "from" "map"))

((call_expression) @numbering (#match? @numbering "^(new )?Array\\(\\w+\\)\\.keys\\(\\)$"))
((arrow_function parameters: (formal_parameters (_) (_) @_index) body: [(identifier) @_item (binary_expression left: (identifier) @_item right: (number))]) @numbering
  (#eq? @_index @_item))
((assignment_expression
  left: (subscript_expression index: (identifier) @_index)
  right: [(identifier) @_item (binary_expression left: (identifier) @_item right: (number))]) @numbering
  (#eq? @_index @_item))

(return_statement (_) @returned)
(arrow_function body: [(string) (number) (null) (identifier) (member_expression)] @returned)
(return_statement (ternary_expression [consequence: (_) @returned alternative: (_) @returned]))

((call_expression function: [(identifier) @plays (member_expression property: (_) @plays)])
  (#any-of? @plays "prompt" "confirm" "question" "questionInt" "keyIn" "keyInYN" "random" "readFileSync"))
((call_expression function: (member_expression property: (_) @_method) arguments: (arguments [(arrow_function) (function_expression)] @listener))
  (#eq? @_method "addEventListener"))
