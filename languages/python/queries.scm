(module (function_definition name: (identifier) @definition))
(module (decorated_definition (function_definition name: (identifier) @definition)))
(class_definition name: (identifier) @definition)
(class_definition (block (function_definition name: (identifier) @definition)))
(class_definition (block (decorated_definition (function_definition name: (identifier) @definition))))

; This grammar also reads Python 2. A print with >> is left out, since Python 3 compiles it.
(print_statement . argument: (_)) @python-2
(exec_statement) @python-2
(comparison_operator "<>") @python-2
(parameters (tuple_pattern)) @python-2
(lambda_parameters (tuple_pattern)) @python-2
(raise_statement (expression_list)) @python-2
((string_start) @python-2 (#match? @python-2 "^(`|[uU][rR])"))
((integer) @python-2 (#match? @python-2 "[lL]$"))

(match_statement) @match
(type_alias_statement) @type-parameters
(function_definition type_parameters: (_)) @type-parameters
(class_definition type_parameters: (_)) @type-parameters
