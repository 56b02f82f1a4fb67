((function_declaration name: (identifier) @test.name) @test (#match? @test.name "^Test"))
((call_expression function: (selector_expression) @_name) @skipped (#match? @_name "^t\\.Skip"))

(var_spec name: (identifier) @definition.name) @definition
((function_declaration name: (identifier) @definition.name) @definition (#not-eq? @definition.name "main"))
(assignment_statement left: (expression_list (index_expression))) @change

(literal_value) @list
(argument_list) @arguments
[(interpreted_string_literal) (raw_string_literal) (rune_literal)] @string
(int_literal) @number
(unary_expression operator: "-") @number
(literal_element [(identifier) (selector_expression)] @name)
[(binary_expression operator: "+") (index_expression)] @computed
(comment) @comment
