[(method_declaration) (constructor_declaration) (local_function_statement) (property_declaration)] @function
(block) @block
(block (statement) @statement)
(global_statement (statement) @statement)
[(local_declaration_statement) (local_function_statement) (labeled_statement)] @declaration
[(for_statement) (foreach_statement) (while_statement) (do_statement) (lambda_expression)] @loop
(if_statement) @if
"else" @else
(if_statement "else" @else-if alternative: (if_statement))
[(return_statement) (throw_statement) (continue_statement) (break_statement)] @exit

(if_statement condition: (_) @condition)
(conditional_expression condition: (_) @condition)
(variable_declarator (binary_expression operator: ["&&" "||"]) @condition)
(when_clause (_) @condition)
(return_statement (boolean_literal) @condition)
(return_statement (binary_expression operator: ["==" "!=" "<" "<=" ">" ">=" "&&" "||"]) @condition)
(arrow_expression_clause (binary_expression operator: ["==" "!=" "<" "<=" ">" ">=" "&&" "||"]) @condition)
(return_statement (_) @value)

(binary_expression left: (_) @operand operator: ["==" "!=" "<" "<=" ">" ">="] right: (_) @operand) @comparison
(binary_expression left: (_) @operand operator: ["&&" "||"] right: (_) @operand) @junction
(binary_expression operator: ["==" "!=" "<" "<=" ">" ">=" "&&" "||" "+" "-"] @operator)
(element_access_expression) @subscript
(bracketed_argument_list (argument (_) @index (#not-match? @index "\\.\\.|\\^")))
(invocation_expression) @call

(identifier) @name
(integer_literal) @number
[(string_literal) (character_literal)] @string
(boolean_literal) @boolean
(initializer_expression) @list
(initializer_expression (_) @entry (#not-match? @entry "^/"))

(variable_declarator name: (identifier) @target)
(foreach_statement left: (identifier) @target)
(parameter type: (predefined_type) name: (identifier) @target)

[(constant_pattern) (relational_pattern) (attribute) (using_directive) (enum_declaration) (array_rank_specifier) (interpolated_string_expression)] @fixed
((_ (modifier) @_modifier (variable_declaration (variable_declarator (_) @fixed .))) (#eq? @_modifier "const"))
(while_statement condition: (boolean_literal) @fixed)
; A variable that a test declares would have no value behind a switch.
(if_statement condition: (_) @fixed (#match? @fixed " is [A-Za-z]+ [a-z]|[( ]out "))
