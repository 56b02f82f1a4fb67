[(function_declaration) (method_definition)] @function
(variable_declarator value: [(arrow_function) (function_expression)] @function)
(assignment_expression right: [(arrow_function) (function_expression)] @function)
(pair value: [(arrow_function) (function_expression)] @function)
(arguments [(arrow_function) (function_expression)] @loop)
[(program) (statement_block)] @block
(program (statement) @statement)
(statement_block (statement) @statement)
[(declaration) (import_statement) (export_statement)] @declaration
[(for_statement) (for_in_statement) (while_statement) (do_statement)] @loop
(if_statement) @if
(else_clause) @else
(else_clause "else" @else-if (if_statement))
[(return_statement) (throw_statement) (continue_statement) (break_statement)] @exit

(if_statement condition: (parenthesized_expression (expression) @condition))
(ternary_expression condition: (_) @condition)
(variable_declarator value: (binary_expression operator: ["&&" "||"]) @condition)
(switch_statement value: (_ (true)) body: (_ (switch_case value: (_) @condition)))
(return_statement [(true) (false)] @condition)
(return_statement (binary_expression operator: ["==" "===" "!=" "!==" "<" "<=" ">" ">=" "&&" "||"]) @condition)
(return_statement (parenthesized_expression (binary_expression operator: ["&&" "||"]) @condition))
(return_statement (expression) @value)

(binary_expression left: (_) @operand operator: ["==" "===" "!=" "!==" "<" "<=" ">" ">="] right: (_) @operand) @comparison
(binary_expression left: (_) @operand operator: ["&&" "||"] right: (_) @operand) @junction
(binary_expression operator: ["==" "===" "!=" "!==" "<" "<=" ">" ">=" "&&" "||" "+" "-"] @operator)
(subscript_expression) @subscript
(subscript_expression index: [(number) (identifier) (binary_expression)] @index)
((call_expression function: (member_expression property: (_) @_method) arguments: (arguments (_) @index)) @subscript
  (#eq? @_method "charAt"))
(call_expression) @call

[(identifier) (property_identifier)] @name
(number) @number
(string) @string
[(true) (false)] @boolean
(array) @list
(array (expression) @entry)

(variable_declarator name: (identifier) @target value: (_)? @_value (#not-match? @_value "=>|^function|^require"))
(array_pattern (identifier) @target)
(object_pattern (shorthand_property_identifier_pattern) @target)
(for_in_statement left: (identifier) @target)

(pair key: (_) @fixed)
[(import_statement) (template_string)] @fixed
(expression_statement (string) @fixed)
