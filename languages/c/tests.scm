((function_definition declarator: (function_declarator declarator: (identifier) @test.name)) @test
  (#match? @test.name "^test"))
((call_expression function: (identifier) @_name) @skipped (#match? @_name "^TEST_IGNORE"))

(translation_unit (declaration (init_declarator) @definition))
(init_declarator declarator: [(identifier) @definition.name (_ declarator: [(identifier) @definition.name (_ declarator: (identifier) @definition.name)])])
(assignment_expression left: (subscript_expression)) @change

(initializer_list) @list
(argument_list) @arguments
[(string_literal) (char_literal)] @string
(number_literal) @number
(initializer_list (identifier) @name)
[(binary_expression operator: "+") (subscript_expression)] @computed
(comment) @comment
