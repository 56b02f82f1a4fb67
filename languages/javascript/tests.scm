((call_expression function: (_) @_name arguments: (arguments . (_) @test.name [(arrow_function) (function_expression)])) @test
  (#match? @_name "^[xf]?(test|it)\\b"))
((call_expression function: (identifier) @test.marker) (#any-of? @test.marker "test" "it"))

((call_expression function: (_) @_name) @skipped (#match? @_name "^(x(test|it|describe)\\b|(test|it|describe)\\.skip)"))
(for_in_statement) @repetition
((call_expression function: (_) @_name) @repetition (#match? @_name "^x?describe(\\.\\w+)?\\.each"))
((call_expression function: (member_expression property: (_) @_name)) @repetition (#any-of? @_name "forEach" "map"))

(variable_declarator name: (identifier) @definition.name value: (_)) @definition
(function_declaration name: (identifier) @definition.name) @definition
(assignment_expression left: (identifier) @definition.name) @definition
(assignment_expression left: (subscript_expression)) @change
(array (spread_element)) @extension
((member_expression property: (_) @extension) (#any-of? @extension "push" "concat"))

(array) @list
(arguments) @arguments
[(string) (template_string)] @string
(number) @number
(unary_expression operator: "-") @number
[(array [(identifier) (member_expression) (null)] @name) (arguments [(identifier) (member_expression) (null)] @name)]
[(binary_expression operator: "+") (subscript_expression) (spread_element)] @computed
(comment) @comment
