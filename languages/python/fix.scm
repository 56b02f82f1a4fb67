[(function_definition) (lambda)] @function
[(module) (block)] @block
(module (_) @statement (#not-match? @statement "^(#|from |import |global )"))
(block (_) @statement (#not-match? @statement "^(#|from |import |global |nonlocal )"))
[(function_definition) (class_definition) (decorated_definition)] @declaration
[(for_statement) (while_statement) (list_comprehension) (generator_expression) (set_comprehension) (dictionary_comprehension)] @loop
(if_statement) @if
[(elif_clause) (else_clause)] @else
(elif_clause "elif" @else-if)
[(return_statement) (raise_statement) (continue_statement) (break_statement)] @exit
((call function: (_) @_name) @exit (#match? @_name "(exit|quit)$"))

(if_statement condition: (_) @condition (#not-match? @condition "__name__"))
(elif_clause condition: (_) @condition)
(conditional_expression . (_) . (_) @condition)
(assignment right: (boolean_operator) @condition)
((call function: (_) @_name arguments: (_ [(boolean_operator) (not_operator)] @condition)) (#eq? @_name "int"))
(case_clause guard: (_ (_) @condition))
(return_statement [(comparison_operator) (boolean_operator) (not_operator) (true) (false)] @condition)
(return_statement (_) @value (#not-match? @value "^[^(\\[]*,"))

(comparison_operator (_) @operand) @comparison
(boolean_operator (_) @operand) @junction
["==" "!=" "<" "<=" ">" ">=" "and" "or"] @operator
(binary_operator operator: ["+" "-"] @operator)
(subscript) @subscript
(subscript subscript: [(integer) (identifier) (binary_operator) (unary_operator)] @index)
(call) @call

(identifier) @name
(integer) @number
(string) @string
[(true) (false)] @boolean
[(list) (tuple) (set)] @list
(list (_) @entry (#not-match? @entry "^#"))
(tuple (_) @entry (#not-match? @entry "^#"))
(set (_) @entry (#not-match? @entry "^#"))

(assignment left: (identifier) @target)
(pattern_list (identifier) @target)
(tuple_pattern (identifier) @target)
(for_in_clause left: (identifier) @target)
(parameters (identifier) @target)

[(concatenated_string) (case_pattern) (type) (decorator) (import_statement) (import_from_statement)] @fixed
