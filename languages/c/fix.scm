(function_definition) @function
(compound_statement) @block
(compound_statement [(statement) (declaration)] @statement)
[(declaration) (labeled_statement) (case_statement)] @declaration
[(for_statement) (while_statement) (do_statement)] @loop
(if_statement) @if
(else_clause) @else
(else_clause "else" @else-if (if_statement))
[(return_statement) (continue_statement) (break_statement) (goto_statement)] @exit

(if_statement condition: (_ (expression) @condition))
(conditional_expression condition: (_) @condition)
(init_declarator value: (binary_expression operator: ["&&" "||"]) @condition)
(return_statement [(true) (false)] @condition)
(return_statement (binary_expression operator: ["==" "!=" "<" "<=" ">" ">=" "&&" "||"]) @condition)
(return_statement (parenthesized_expression (binary_expression operator: ["==" "!=" "&&" "||"]) @condition))
(return_statement (expression) @value)

(binary_expression left: (_) @operand operator: ["==" "!=" "<" "<=" ">" ">="] right: (_) @operand) @comparison
(binary_expression left: (_) @operand operator: ["&&" "||"] right: (_) @operand) @junction
(binary_expression operator: ["==" "!=" "<" "<=" ">" ">=" "&&" "||" "+" "-"] @operator)
(subscript_expression) @subscript
(subscript_expression index: (_) @index)
(call_expression) @call

[(identifier) (field_identifier)] @name
(number_literal) @number
[(string_literal) (char_literal)] @string
[(true) (false)] @boolean
(initializer_list) @list
(initializer_list [(initializer_list) (string_literal)] @entry)

(declaration declarator: [(identifier) @target (init_declarator declarator: (identifier) @target)])
(parameter_declaration type: (primitive_type) declarator: (identifier) @target)

; A switch is no constant, and to read wrongly is no mistake about the game.
[(preproc_include) (preproc_def) (concatenated_string) (enum_specifier)] @fixed
(array_declarator size: (_) @fixed)
(case_statement value: (_) @fixed)
((call_expression function: (identifier) @_name) @fixed (#match? @_name "scanf|gets|freopen"))
