[(method_declaration) (constructor_declaration)] @function
[(block) (constructor_body)] @block
(block (statement) @statement)
(constructor_body (statement) @statement)
[(local_variable_declaration) (declaration)] @declaration
[(for_statement) (enhanced_for_statement) (while_statement) (do_statement) (lambda_expression)] @loop
(if_statement) @if
"else" @else
(if_statement "else" @else-if alternative: (if_statement))
[(return_statement) (throw_statement) (continue_statement) (break_statement)] @exit

(if_statement condition: (_ (expression) @condition))
(ternary_expression condition: (_) @condition)
(variable_declarator value: (binary_expression operator: ["&&" "||"]) @condition)
(return_statement [(true) (false)] @condition)
(return_statement (binary_expression operator: ["==" "!=" "<" "<=" ">" ">=" "&&" "||"]) @condition)
(return_statement (parenthesized_expression (binary_expression operator: ["==" "!=" "&&" "||"]) @condition))
(return_statement (expression) @value)

(binary_expression left: (_) @operand operator: ["==" "!=" "<" "<=" ">" ">="] right: (_) @operand) @comparison
(binary_expression left: (_) @operand operator: ["&&" "||"] right: (_) @operand) @junction
(binary_expression operator: ["==" "!=" "<" "<=" ">" ">=" "&&" "||" "+" "-"] @operator)
(array_access index: (_) @index) @subscript
((method_invocation name: (_) @_method arguments: (argument_list . (_) @index .)) @subscript
  (#eq? @_method "charAt"))
(method_invocation) @call

(identifier) @name
(decimal_integer_literal) @number
[(string_literal) (character_literal)] @string
[(true) (false)] @boolean
(array_initializer) @list
(array_initializer [(array_initializer) (string_literal)] @entry)

(variable_declarator name: (identifier) @target)
(enhanced_for_statement name: (identifier) @target)
(lambda_expression parameters: (identifier) @target)
(formal_parameter type: [(integral_type) (boolean_type)] name: (identifier) @target)

[(switch_label) (annotation) (import_declaration) (package_declaration)] @fixed
(while_statement condition: (_ (true) @fixed))
